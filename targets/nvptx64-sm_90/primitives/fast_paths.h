//===- fast_paths.h - Fast paths on Hopper --------------------------------===//

#pragma once

#include_next <primitives/fast_paths.h>

// The constants make the special-function unit's results exact as they are.
#undef UNARY_FAST_PATHS
#define UNARY_FAST_PATHS false
