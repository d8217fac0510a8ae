//===- scalar.cl - The scalar overloads of the table's builtins -----------===//
//
// Each calls the builtin on vectors of one lane.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 1

#define SCALAR_H_H(f)                                                          \
  EXPORT half f(half x) { return f((halfn)x)[0]; }
#define SCALAR_H_HH(f)                                                         \
  EXPORT half f(half x, half y) { return f((halfn)x, (halfn)y)[0]; }
#define SCALAR_H_HHH(f)                                                        \
  EXPORT half f(half x, half y, half z) {                                      \
    return f((halfn)x, (halfn)y, (halfn)z)[0];                                 \
  }
#define SCALAR_H_HI(f)                                                         \
  EXPORT half f(half x, int n) { return f((halfn)x, (intn)n)[0]; }
#define SCALAR_H_U(f)                                                          \
  EXPORT half f(ushort n) { return f((ushortn)n)[0]; }
#define SCALAR_I_H(f)                                                          \
  EXPORT int f(half x) { return f((halfn)x)[0]; }
#define SCALAR_F_F(f)                                                          \
  EXPORT float f(float x) { return f((floatn)x)[0]; }
#define SCALAR_F_FF(f)                                                         \
  EXPORT float f(float x, float y) { return f((floatn)x, (floatn)y)[0]; }

// For scalars, true is 1.
#define SCALAR_B_H(f)                                                          \
  EXPORT int f(half x) { return f((halfn)x)[0] & 1; }
#define SCALAR_B_HH(f)                                                         \
  EXPORT int f(half x, half y) { return f((halfn)x, (halfn)y)[0] & 1; }

// pointers.cl has these.
#define SCALAR_H_HPH(f)
#define SCALAR_H_HPI(f)
#define SCALAR_H_HHPI(f)

#define HB_BUILTIN(name, shape, ...) SCALAR_##shape(name)
#include "half-builtins/builtins.def"

#endif
