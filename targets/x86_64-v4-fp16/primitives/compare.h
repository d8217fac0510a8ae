//===- compare.h - Comparing halves with AVX-512 FP16 ---------------------===//

#pragma once

// LLVM 15 cannot select a half that is made from the mask of a few lanes.
#if WIDTH < 8
#include_next <primitives/compare.h>
#else
#include "primitives/alternatives/native_compare.h"
#endif
