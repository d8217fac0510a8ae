//===- optimizer.h - What differs between releases, on AArch64 ------------===//

#pragma once

#include_next <optimizer.h>

// LLVM 18 takes any mask on the signs of halves for llvm.fabs or fneg, and
// without half arithmetic then does those lane by lane.
#if __clang_major__ == 18 && !defined(__ARM_FEATURE_FP16_VECTOR_ARITHMETIC)
#if WIDTH == 4 || WIDTH == 8
#undef HIDE_ORIGIN
#define HIDE_ORIGIN(w) __asm__("" : "+w"(w))
#elif WIDTH == 16
#undef HIDE_ORIGIN
#define HIDE_ORIGIN(w)                                                         \
  uint4 low = w.lo, high = w.hi;                                               \
  __asm__("" : "+w"(low), "+w"(high));                                         \
  w = (uint8)(low, high)
#endif
#endif
