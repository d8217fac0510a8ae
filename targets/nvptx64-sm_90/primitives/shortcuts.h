//===- shortcuts.h - Shortcuts on Hopper ----------------------------------===//

#pragma once

#include_next <primitives/shortcuts.h>

// The tables make the special-function unit's results exact as they are.
#undef UNARY_SHORTCUTS
#define UNARY_SHORTCUTS false
