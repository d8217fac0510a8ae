//===- gpu_shortcuts.h - Shortcuts for short vectors ----------------------===//
//
// All the threads of a warp take the exact path if one lane needs it. Among
// eight lanes in each thread, one usually does.
//
//===----------------------------------------------------------------------===//

#pragma once

#define EXPONENTIAL_SHORTCUTS (WIDTH <= 4)
#define UNARY_SHORTCUTS (WIDTH <= 4)
#define BINARY_SHORTCUTS (WIDTH <= 4)
