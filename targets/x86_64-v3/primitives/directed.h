//===- directed.h - Directed narrowing with F16C --------------------------===//

#pragma once

#if WIDTH == 1
// The loop vectorizer cannot widen an x86 intrinsic.
#include_next <primitives/directed.h>
#else

// vcvtps2ph takes its rounding mode as an immediate, hence the macros.
#if WIDTH == 16 && defined(__AVX512F__)
#define VCVTPS2PH(x, mode)                                                     \
  __builtin_ia32_vcvtps2ph512_mask(x, mode, (short16)0, 0xffff)
#elif WIDTH == 16
#define VCVTPS2PH(x, mode)                                                     \
  (short16)(__builtin_ia32_vcvtps2ph256(x.lo, mode),                           \
            __builtin_ia32_vcvtps2ph256(x.hi, mode))
#elif WIDTH == 8
#define VCVTPS2PH(x, mode) __builtin_ia32_vcvtps2ph256(x, mode)
#else
#define VCVTPS2PH(x, mode)                                                     \
  first_lanes(__builtin_ia32_vcvtps2ph(padded(x), mode))

INLINE float4 padded(floatn x) {
  float4 result = 0;
  unrolled_for (int i = 0; i < WIDTH; ++i)
    result[i] = x[i];
  return result;
}

INLINE shortn first_lanes(short8 x) {
  shortn result;
  unrolled_for (int i = 0; i < WIDTH; ++i)
    result[i] = x[i];
  return result;
}
#endif

INLINE halfn narrow_rtn(floatn x) { return as_halfn(VCVTPS2PH(x, 1)); }
INLINE halfn narrow_rtp(floatn x) { return as_halfn(VCVTPS2PH(x, 2)); }
INLINE halfn narrow_rtz(floatn x) { return as_halfn(VCVTPS2PH(x, 3)); }

#endif
