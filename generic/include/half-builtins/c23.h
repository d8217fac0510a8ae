//===- c23.h - The builtins under the names of C23 ------------------------===//
//
// half-builtins.h includes this if HB_C23_NAMES is defined. The functions round
// to nearest, and set neither errno nor any exception flag that C asks for.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "half-builtins.h"

#include <limits.h>
#include <math.h>

#define HB_UNARY(Name, Builtin)                                                \
  static inline hb_f16 Name(hb_f16 x) { return __hb_##Builtin##_f16(x); }
#define HB_BINARY(Name, Builtin, Second)                                       \
  static inline hb_f16 Name(hb_f16 x, Second y) {                              \
    return __hb_##Builtin##_f16(x, y);                                         \
  }
#define HB_SAME_1(Name) HB_UNARY(Name##f16, Name)
#define HB_SAME_2(Name, Second) HB_BINARY(Name##f16, Name, Second)

// clang-format off
HB_SAME_1(acos)   HB_SAME_1(acosh)  HB_SAME_1(acospi) HB_SAME_1(asin)
HB_SAME_1(asinh)  HB_SAME_1(asinpi) HB_SAME_1(atan)   HB_SAME_1(atanh)
HB_SAME_1(atanpi) HB_SAME_1(cbrt)   HB_SAME_1(ceil)   HB_SAME_1(cos)
HB_SAME_1(cosh)   HB_SAME_1(cospi)  HB_SAME_1(erf)    HB_SAME_1(erfc)
HB_SAME_1(exp)    HB_SAME_1(exp10)  HB_SAME_1(exp2)   HB_SAME_1(expm1)
HB_SAME_1(floor)  HB_SAME_1(lgamma) HB_SAME_1(log)
HB_SAME_1(log10)  HB_SAME_1(log1p)  HB_SAME_1(log2)   HB_SAME_1(logb)
HB_SAME_1(rint)   HB_SAME_1(round)  HB_SAME_1(rsqrt)  HB_SAME_1(sin)
HB_SAME_1(sinh)   HB_SAME_1(sinpi)  HB_SAME_1(sqrt)   HB_SAME_1(tan)
HB_SAME_1(tanh)   HB_SAME_1(tanpi)  HB_SAME_1(tgamma) HB_SAME_1(trunc)

HB_SAME_2(atan2, hb_f16)     HB_SAME_2(atan2pi, hb_f16)
HB_SAME_2(fdim, hb_f16)
HB_SAME_2(fmax, hb_f16)      HB_SAME_2(fmin, hb_f16)
HB_SAME_2(fmod, hb_f16)      HB_SAME_2(frexp, int *)
HB_SAME_2(hypot, hb_f16)     HB_SAME_2(ldexp, int)
HB_SAME_2(modf, hb_f16 *)    HB_SAME_2(nextafter, hb_f16)
HB_SAME_2(pow, hb_f16)       HB_SAME_2(powr, hb_f16)
HB_SAME_2(remainder, hb_f16)
    // clang-format on

    HB_UNARY(logp1f16, log1p) HB_UNARY(nearbyintf16, rint)
        HB_UNARY(roundevenf16, rint) HB_BINARY(fmaximum_numf16, fmax, hb_f16)
            HB_BINARY(fminimum_numf16, fmin, hb_f16)
                HB_BINARY(scalbnf16, ldexp, int)

                    static inline hb_f16 fmaf16(hb_f16 x, hb_f16 y, hb_f16 z) {
  return __hb_fma_f16(x, y, z);
}

// A call would take ten times as long as moving the sign, and the compilers'
// own builtins may go through float, which can trap.
static inline hb_f16 copysignf16(hb_f16 x, hb_f16 y) {
  hb_u16 size, sign;
  __builtin_memcpy(&size, &x, sizeof size);
  __builtin_memcpy(&sign, &y, sizeof sign);
  size = (hb_u16)((size & 0x7fff) | (sign & 0x8000));
  __builtin_memcpy(&x, &size, sizeof x);
  return x;
}

static inline hb_f16 fabsf16(hb_f16 x) { return copysignf16(x, 0); }

static inline hb_f16 remquof16(hb_f16 x, hb_f16 y, int *quotient) {
  return __hb_remquo_f16(x, y, quotient);
}

static inline int ilogbf16(hb_f16 x) {
  return __hb_isnan_f16(x) ? FP_ILOGBNAN
         : x == 0          ? FP_ILOGB0
                           : __hb_ilogb_f16(x);
}

/// Beyond int, only an exponent's sign and parity can change a result.
static inline int __hb_exponent(long long n) {
  return n > INT_MAX   ? INT_MAX - 1 + (int)(n & 1)
         : n < INT_MIN ? INT_MIN + (int)(n & 1)
                       : (int)n;
}

static inline hb_f16 pownf16(hb_f16 x, long long n) {
  return __hb_pown_f16(x, __hb_exponent(n));
}
static inline hb_f16 rootnf16(hb_f16 x, long long n) {
  return __hb_rootn_f16(x, __hb_exponent(n));
}
static inline hb_f16 scalblnf16(hb_f16 x, long n) {
  return __hb_ldexp_f16(x, __hb_exponent(n));
}

#undef HB_BINARY
#undef HB_SAME_1
#undef HB_SAME_2
#undef HB_UNARY
