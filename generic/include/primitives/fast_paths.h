//===- fast_paths.h - No function branches --------------------------------===//

#pragma once

#define EXPONENTIAL_FAST_PATHS false
#define UNARY_FAST_PATHS false
#define BINARY_FAST_PATHS false
