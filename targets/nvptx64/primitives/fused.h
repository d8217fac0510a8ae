//===- fused.h - Half fma on NVPTX ----------------------------------------===//

#pragma once

#include "primitives/alternatives/native_fused.h"
