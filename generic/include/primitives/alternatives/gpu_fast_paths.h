//===- gpu_fast_paths.h - Fast paths for short vectors --------------------===//
//
// All the threads of a warp take the accurate path if one lane needs it. Among
// eight lanes in each thread, one usually does.
//
//===----------------------------------------------------------------------===//

#pragma once

#define EXPONENTIAL_FAST_PATHS (WIDTH <= 4)
#define UNARY_FAST_PATHS (WIDTH <= 4)
#define BINARY_FAST_PATHS (WIDTH <= 4)
