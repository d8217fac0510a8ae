//===- fused.h - Half fma by directed rounding ----------------------------===//

#pragma once

#if WIDTH < 16
#include_next <primitives/fused.h>
#else
#include <embedded_rounding.h>

INLINE halfn fused(halfn a, halfn b, halfn c) {
  floatn x = widen(a), y = widen(b), z = widen(c);
  floatn below = ROUNDED_FMA(x, y, z, ROUND_DOWN);
  floatn above = ROUNDED_FMA(x, y, z, ROUND_UP);
  // These are equal or neighbours, so this rounds to odd. A zero is even, and
  // rounding up gives it the same sign as rounding to nearest.
  // LLVM 15 makes five instructions of ?: here, and two of these builtins.
  const int equal = 0;
  ushort is_even =
      __builtin_ia32_cmpd512_mask(as_intn(below) & 1, (intn)0, equal, 0xffff);
  return narrow(__builtin_ia32_selectps_512(is_even, above, below));
}

#endif
