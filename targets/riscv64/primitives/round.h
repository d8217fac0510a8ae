//===- round.h - Rounding to an integer on RISC-V -------------------------===//
//
// As with SSE2, there is no instruction for it, and LLVM 15 calls libm.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "../../x86_64/primitives/round.h"
