// Each operator and cast on half, in a function of its own: on a scalar, on a
// pair, and on a kernel's arguments, which a GPU may keep in scalar registers.
// -DDIVISIONS chooses the divisions, -DPRODUCTS the float arithmetic that ends
// in a half, and anything else the others.

#include "apply.h"

#define UNIFORM(name, Result, Argument, expression)                          \
  kernel void name(global Result *out, Argument x, Argument y, Argument z) { \
    *out = expression;                                                       \
  }

#define FORMS(name, Result, Argument, scalar, pair) \
  APPLY(name, Result, Argument, scalar)             \
  APPLY(name##_pair, Result##2, Argument##2, pair)  \
  UNIFORM(name##_uniform, Result, Argument, scalar)

#define OPERATOR(name, expression) FORMS(name, half, half, expression, expression)

#define CAST(To, From, name, value) \
  FORMS(name, To, From, (To)(value), __builtin_convertvector(value, To##2))

#if defined(DIVISIONS)
OPERATOR(divide, x / y)
OPERATOR(reciprocal, 1.0h / x)
OPERATOR(negative_reciprocal, -1.0h / x)
OPERATOR(seventh, x / 7.0h)
#if defined(__OPTIMIZE__) && !defined(__SPIRV__)
// The optimizer makes a half division of this.
APPLY(widened, half, half, (half)((float)x / (float)y))
#endif
#elif defined(PRODUCTS)
CAST(half, float, product, x *y)
CAST(half, float, negated, -(x *y))
CAST(half, float, fused, x *y + z)
#else
OPERATOR(add, x + y)
OPERATOR(subtract, x - y)
OPERATOR(multiply, x *y)
OPERATOR(contracted, x *y + z)
// Across statements, OpenCL C contracts nothing.
OPERATOR(apart, ({ x *= y; x + z; }))
OPERATOR(compare, x < y ? -x : z)
#if __has_builtin(__builtin_isfpclass) && defined(__NVPTX__)
APPLY(is_zero, int, half, __builtin_isfpclass(x, __FPCLASS_POSZERO | __FPCLASS_NEGZERO))
#endif

#define BOTH_WAYS(Type) CAST(half, Type, from_##Type, x) CAST(Type, half, to_##Type, x)
BOTH_WAYS(char)
BOTH_WAYS(uchar)
BOTH_WAYS(short)
BOTH_WAYS(ushort)
BOTH_WAYS(int)
BOTH_WAYS(uint)
BOTH_WAYS(long)
BOTH_WAYS(ulong)
BOTH_WAYS(float)
BOTH_WAYS(double)
#endif
