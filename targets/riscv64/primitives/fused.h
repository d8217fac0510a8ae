//===- fused.h - Half fma with Zvfh ---------------------------------------===//

#pragma once

#include "primitives/alternatives/native_fused.h"
