//===- shortcuts.h - Shortcuts on NVPTX -----------------------------------===//

#pragma once

#include "primitives/alternatives/gpu_shortcuts.h"

// The rounding of the argument widens the bracket, so the polynomial is faster.
#undef EXPONENTIAL_SHORTCUTS
#define EXPONENTIAL_SHORTCUTS false
