//===- shortcuts.h - Shortcuts for whole registers ------------------------===//
//
// A branch in a narrower form would keep loops over it from being vectorized.
//
//===----------------------------------------------------------------------===//

#pragma once

#define EXPONENTIAL_SHORTCUTS false
#define UNARY_SHORTCUTS false
#define BINARY_SHORTCUTS (WIDTH >= 8)
