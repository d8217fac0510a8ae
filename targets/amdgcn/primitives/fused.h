//===- fused.h - Half fma on AMDGCN ---------------------------------------===//

#pragma once

#include "primitives/alternatives/native_fused.h"
