//===- fast_paths.h - Every fast path -------------------------------------===//

#pragma once

#define EXPONENTIAL_FAST_PATHS true
#define UNARY_FAST_PATHS true
#define BINARY_FAST_PATHS true
