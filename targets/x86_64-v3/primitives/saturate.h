//===- saturate.h - Saturating with vcvttps2dq ----------------------------===//

#pragma once

#if WIDTH < 8
#include_next <primitives/saturate.h>
#else

/// Unlike fptosi, this is defined for the infinities and NaN: it gives INT_MIN.
INLINE intn vcvttps2dq(floatn x) {
#if WIDTH == 8
  return __builtin_ia32_cvttps2dq256(x);
#elif defined(__AVX512F__)
  const int current_mode = 4;
  return __builtin_ia32_cvttps2dq512_mask(x, (intn)0, 0xffff, current_mode);
#else
  return (intn)(__builtin_ia32_cvttps2dq256(x.lo),
                __builtin_ia32_cvttps2dq256(x.hi));
#endif
}

INLINE intn truncate_saturating(floatn x) {
  return (vcvttps2dq(x) ^ (x > HALF_MAX)) & (x == x);
}

#endif
