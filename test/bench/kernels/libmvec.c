//===- libmvec.c - glibc's vector math library through float --------------===//
//
// The functions go by their vector ABI names, which no header declares. Most
// need glibc 2.35.
//
//===----------------------------------------------------------------------===//

#include "through-float.h"

#ifdef __AVX512F__
#define MVEC(operands, name) _ZGVeN16##operands##_##name##f
#else
#define MVEC(operands, name) _ZGVdN8##operands##_##name##f
#endif
#define UNARY(f)                                                               \
  floatn MVEC(v, f)(floatn);                                                   \
  KERNEL(f, MVEC(v, f)(x))
#define BINARY(f)                                                              \
  floatn MVEC(vv, f)(floatn, floatn);                                          \
  KERNEL(f, MVEC(vv, f)(x, y))

UNARY(acos)
UNARY(acosh)
UNARY(asin)
UNARY(asinh)
UNARY(atan)
BINARY(atan2)
UNARY(atanh)
UNARY(cbrt)
UNARY(cos)
UNARY(cosh)
UNARY(erf)
UNARY(erfc)
UNARY(exp)
UNARY(exp10)
UNARY(exp2)
UNARY(expm1)
BINARY(hypot)
UNARY(log)
UNARY(log10)
UNARY(log1p)
UNARY(log2)
BINARY(pow)
UNARY(sin)
UNARY(sinh)
UNARY(tan)
UNARY(tanh)

KERNEL(acospi, OVER_PI(MVEC(v, acos)(x)))
KERNEL(asinpi, OVER_PI(MVEC(v, asin)(x)))
KERNEL(atanpi, OVER_PI(MVEC(v, atan)(x)))
KERNEL(atan2pi, OVER_PI(MVEC(vv, atan2)(x, y)))
KERNEL(pown, POWN(MVEC(vv, pow)))
KERNEL(powr, MVEC(vv, pow)(x, y))
KERNEL(rootn, ROOTN(MVEC(vv, pow)))

// libmvec's own sincos scatters its results through vectors of pointers.
LOOP(sincos, out[i] = narrow(MVEC(v, sin)(x));
     extra[i] = narrow(MVEC(v, cos)(x)))

#define FAST(f) FLOAT_KERNEL(half_##f, MVEC(v, f)(x))
FAST(cos)
FAST(exp)
FAST(exp10)
FAST(exp2)
FAST(log)
FAST(log10)
FAST(log2)
FAST(sin)
FAST(tan)
FLOAT_KERNEL(half_powr, MVEC(vv, pow)(x, y))
