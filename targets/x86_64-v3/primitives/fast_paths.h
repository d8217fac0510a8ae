//===- fast_paths.h - Fast paths for whole registers ----------------------===//
//
// A branch in a narrower form would keep loops over it from being vectorized.
//
//===----------------------------------------------------------------------===//

#pragma once

#define EXPONENTIAL_FAST_PATHS false
#define UNARY_FAST_PATHS false
#define BINARY_FAST_PATHS (WIDTH >= 8)
