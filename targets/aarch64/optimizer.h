//===- optimizer.h - What differs between releases, on AArch64 ------------===//

#pragma once

#include_next <optimizer.h>

// LLVM 18 takes any mask on the signs of halves for llvm.fabs or fneg, and
// without half arithmetic then does those lane by lane.
#if __clang_major__ == 18 && WIDTH >= 4 &&                                     \
    !defined(__ARM_FEATURE_FP16_VECTOR_ARITHMETIC)
#include <intrinsics.h>

#undef HIDE_ORIGIN
#define HIDE_ORIGIN(w)                                                         \
  typedef VECTOR(float, WIDTH / 2) floats;                                     \
  floats fenced = __builtin_astype(w, floats);                                 \
  __hb_llvm_arithmetic_fence(&fenced);                                         \
  w = __builtin_astype(fenced, __typeof(w))
#endif
