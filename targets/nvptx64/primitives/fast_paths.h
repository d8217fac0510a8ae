//===- fast_paths.h - Fast paths on NVPTX ---------------------------------===//

#pragma once

#include "primitives/alternatives/gpu_fast_paths.h"

// The rounding of the argument widens the interval, so the polynomial is
// faster.
#undef EXPONENTIAL_FAST_PATHS
#define EXPONENTIAL_FAST_PATHS false
