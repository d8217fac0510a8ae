//===- sleef.c - SLEEF through float --------------------------------------===//
//
// Built twice: with U35 defined for the 3.5 ULP forms, and without it for the
// tighter ones. Of the 3,500 ULP forms, sin and cos do not cover half's range,
// and pow is good enough only for half_powr.
//
//===----------------------------------------------------------------------===//

#include "through-float.h"
#include <sleef.h>

#ifdef __AVX512F__
#define SLEEF(f, ulp) Sleef_##f##f16_##ulp##avx512f
#else
#define SLEEF(f, ulp) Sleef_##f##f8_##ulp##avx2
#endif
#define UNARY(f, ulp) KERNEL(f, SLEEF(f, ulp)(x))
#define BINARY(f, ulp) KERNEL(f, SLEEF(f, ulp)(x, y))
#define FAST(f, ulp) FLOAT_KERNEL(half_##f, SLEEF(f, ulp)(x))
#define TWO_RESULTS(f, ulp)                                                    \
  LOOP(f, __auto_type pair = SLEEF(f, ulp)(x); out[i] = narrow(pair.x);        \
       extra[i] = narrow(pair.y))

// clang-format off
#define IN_BOTH_FORMS(ulp)                                                     \
  UNARY(acos, ulp) UNARY(asin, ulp) UNARY(atan, ulp) BINARY(atan2, ulp)        \
  UNARY(cbrt, ulp) UNARY(cos, ulp) UNARY(cosh, ulp) UNARY(exp10, ulp)          \
  UNARY(exp2, ulp) UNARY(log, ulp) UNARY(log2, ulp) UNARY(sin, ulp)            \
  TWO_RESULTS(sincos, ulp) UNARY(sinh, ulp) UNARY(tan, ulp) UNARY(tanh, ulp)   \
  KERNEL(acospi, OVER_PI(SLEEF(acos, ulp)(x)))                                 \
  KERNEL(asinpi, OVER_PI(SLEEF(asin, ulp)(x)))                                 \
  KERNEL(atanpi, OVER_PI(SLEEF(atan, ulp)(x)))                                 \
  KERNEL(atan2pi, OVER_PI(SLEEF(atan2, ulp)(x, y)))
// clang-format on

#ifdef U35
IN_BOTH_FORMS(u35)
BINARY(hypot, u35)
UNARY(sqrt, u35)
KERNEL(cospi, SLEEF(sincospi, u35)(x).y)
KERNEL(sinpi, SLEEF(sincospi, u35)(x).x)
// Adding zero gives the poles their signs.
LOOP(tanpi, __auto_type pair = SLEEF(sincospi, u35)(x);
     out[i] = narrow(pair.x / (pair.y + 0.0f)))

FAST(cos, u35)
FAST(exp10, u35)
FAST(exp2, u35)
FAST(log, u35)
FAST(log2, u35)
FAST(sin, u35)
FAST(sqrt, u35)
FAST(tan, u35)
FLOAT_KERNEL(half_powr, SLEEF(fastpow, u3500)(x, y))
#else
FAST(exp, u10)
FAST(log10, u10)
FAST(sqrt, )

IN_BOTH_FORMS(u10)
UNARY(acosh, u10)
UNARY(asinh, u10)
UNARY(atanh, u10)
UNARY(cospi, u05)
UNARY(erf, u10)
UNARY(erfc, u15)
UNARY(exp, u10)
UNARY(expm1, u10)
UNARY(lgamma, u10)
UNARY(log10, u10)
UNARY(log1p, u10)
BINARY(pow, u10)
KERNEL(pown, POWN(SLEEF(pow, u10)))
KERNEL(powr, SLEEF(pow, u10)(x, y))
KERNEL(rootn, ROOTN(SLEEF(pow, u10)))
UNARY(sinpi, u05)
UNARY(tgamma, u10)

UNARY(ceil, )
BINARY(copysign, )
UNARY(fabs, )
BINARY(fdim, )
UNARY(floor, )
KERNEL(fma, SLEEF(fma, )(x, y, z))
BINARY(fmax, )
BINARY(fmin, )
BINARY(fmod, )
BINARY(hypot, u05)
TWO_RESULTS(modf, )
BINARY(remainder, )
UNARY(rint, )
UNARY(round, )
UNARY(sqrt, )
UNARY(trunc, )
#endif
