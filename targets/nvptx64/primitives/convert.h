//===- convert.h - Widening and narrowing on NVPTX ------------------------===//

#pragma once

#include "ptx.h"

/// LLVM 15 folds its own conversion into a load of eight halves, and then loses
/// it.
INLINE floatn widen(halfn x) {
  floatn result;
  FOR_EACH_PAIR (i) {
    float low, high;
    __asm__("{.reg .b16 low, high; mov.b32 {low, high}, %2; "
            "cvt.f32.f16 %0, low; cvt.f32.f16 %1, high;}"
            : "=f"(low), "=f"(high)
            : "r"(get_pair(x, i)));
    result[PARTNER(i)] = high;
    result[i] = low;
  }
  return result;
}

PTX_PAIR_NARROW(narrow, "cvt.rn.f16x2.f32")
