//===- libdevice.cu - CUDA's float functions, applied to halves -----------===//

#include <cuda_fp16.h>
#include <math_constants.h>

#include "loops.h"

INLINE float2 widen(half2 X) { return __half22float2(X); }
INLINE int2 widen(int2 N) { return N; }

template <typename Function, typename... Pairs>
INLINE half2 throughFloat(Function F, Pairs... Arguments) {
  return __floats2half2_rn(F(widen(Arguments).x...), F(widen(Arguments).y...));
}

/// F returns one result and stores the other through its last argument.
template <typename Function, typename... Pairs>
INLINE half2 throughFloat(Function F, int2 *Stored, Pairs... Arguments) {
  return __floats2half2_rn(F(widen(Arguments).x..., &Stored->x),
                           F(widen(Arguments).y..., &Stored->y));
}

template <typename Function>
INLINE half2 throughFloat(Function F, half2 *Stored, half2 X) {
  float2 Second;
  half2 First =
      __floats2half2_rn(F(widen(X).x, &Second.x), F(widen(X).y, &Second.y));
  *Stored = __float22half2_rn(Second);
  return First;
}

// What a user would write for the builtins that CUDA lacks.
namespace composed {
constexpr float OverPi = CUDART_2_OVER_PI_F / 2;
INLINE float acospi(float X) { return acosf(X) * OverPi; }
INLINE float asinpi(float X) { return asinf(X) * OverPi; }
INLINE float atanpi(float X) { return atanf(X) * OverPi; }
INLINE float atan2pi(float Y, float X) { return atan2f(Y, X) * OverPi; }
INLINE float pown(float X, int N) { return powf(X, float(N)); }
INLINE float rootn(float X, int N) { return powf(X, 1.0f / float(N)); }
INLINE float tanpi(float X) {
  float Sin, Cos;
  sincospif(X, &Sin, &Cos);
  return Sin / Cos;
}
INLINE float sincos(float X, float *Cos) {
  float Sin;
  sincosf(X, &Sin, Cos);
  return Sin;
}
} // namespace composed

// A lambda, unlike a pointer, lets --use_fast_math replace the call.
#define APPLY(f, ...)                                                          \
  throughFloat([](auto... Lane) { return f(Lane...); }, __VA_ARGS__)
#define H_H(Name, f) UNARY(Name, half2, half2, APPLY(f, x))
#define H_HH(Name, f) BINARY(Name, half2, APPLY(f, x, y))
#define H_HI(Name, f) BINARY(Name, int2, APPLY(f, x, y))

H_H(acos, acosf)
H_H(acosh, acoshf)
H_H(acospi, composed::acospi)
H_H(asin, asinf)
H_H(asinh, asinhf)
H_H(asinpi, composed::asinpi)
H_H(atan, atanf)
H_HH(atan2, atan2f)
H_HH(atan2pi, composed::atan2pi)
H_H(atanh, atanhf)
H_H(atanpi, composed::atanpi)
H_H(cbrt, cbrtf)
H_H(cos, cosf)
H_H(cosh, coshf)
H_H(cospi, cospif)
H_H(erf, erff)
H_H(erfc, erfcf)
H_H(exp, expf)
H_H(exp10, exp10f)
H_H(exp2, exp2f)
H_H(expm1, expm1f)
H_H(lgamma, lgammaf)
H_H(log, logf)
H_H(log10, log10f)
H_H(log1p, log1pf)
H_H(log2, log2f)
H_HH(pow, powf)
H_HI(pown, composed::pown)
H_HH(powr, powf)
H_HI(rootn, composed::rootn)
H_H(sin, sinf)
TWO_RESULTS(sincos, half2, None, APPLY(composed::sincos, &e, x))
H_H(sinh, sinhf)
H_H(sinpi, sinpif)
H_H(tan, tanf)
H_H(tanh, tanhf)
H_H(tanpi, composed::tanpi)
H_H(tgamma, tgammaf)

H_H(ceil, ceilf)
H_HH(copysign, copysignf)
H_H(fabs, fabsf)
H_HH(fdim, fdimf)
H_H(floor, floorf)
TERNARY(fma, APPLY(fmaf, x, y, z))
H_HH(fmax, fmaxf)
H_HH(fmin, fminf)
H_HH(fmod, fmodf)
TWO_RESULTS(frexp, int2, None, APPLY(frexpf, &e, x))
H_HH(hypot, hypotf)
UNARY(ilogb, int2, half2, int2{ilogbf(widen(x).x), ilogbf(widen(x).y)})
H_HI(ldexp, ldexpf)
H_H(logb, logbf)
TWO_RESULTS(modf, half2, None, APPLY(modff, &e, x))
H_HH(remainder, remainderf)
TWO_RESULTS(remquo, int2, half2, APPLY(remquof, &e, x, y))
H_H(rint, rintf)
H_H(round, roundf)
H_H(rsqrt, rsqrtf)
H_H(sqrt, sqrtf)
H_H(trunc, truncf)

// The half_* functions take floats, so there is nothing to convert.
#define F_F(Name)                                                              \
  UNARY(half_##Name, float2, float2, float2{Name##f(x.x), Name##f(x.y)})
F_F(cos)
F_F(exp)
F_F(exp10)
F_F(exp2)
F_F(log)
F_F(log10)
F_F(log2)
F_F(rsqrt)
F_F(sin)
F_F(sqrt)
F_F(tan)
UNARY(half_recip, float2, float2, float2{1 / x.x, 1 / x.y})
KERNELS(half_divide, float2, None, float2, float2, None,
        float2{x.x / y.x, x.y / y.y})
KERNELS(half_powr, float2, None, float2, float2, None,
        float2{powf(x.x, y.x), powf(x.y, y.y)})
