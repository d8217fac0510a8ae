//===- pointers.cl - Output pointers in every address space ---------------===//
//
// A builtin with a second result is written for a private vector. The other
// overloads call that one, and copy the result out.
//
//===----------------------------------------------------------------------===//

#define OVERLOAD_UNARY(space, f, type)                                         \
  EXPORT GENTYPE(half) f(GENTYPE(half) x, space GENTYPE(type) * out) {         \
    type##n second;                                                            \
    halfn first = f((halfn)x, &second);                                        \
    *out = to_gentype(second);                                                 \
    return to_gentype(first);                                                  \
  }

#define OVERLOAD_BINARY(space, f, type)                                        \
  EXPORT GENTYPE(half)                                                         \
      f(GENTYPE(half) x, GENTYPE(half) y, space GENTYPE(type) * out) {         \
    type##n second;                                                            \
    halfn first = f((halfn)x, (halfn)y, &second);                              \
    *out = to_gentype(second);                                                 \
    return to_gentype(first);                                                  \
  }

#if WIDTH == 1
#define FOR_EACH_OTHER_SPACE FOR_EACH_WRITABLE_SPACE
#else
#define FOR_EACH_OTHER_SPACE FOR_EACH_SHARED_SPACE
#endif

#define POINTERS_H_HPH(f) FOR_EACH_OTHER_SPACE(OVERLOAD_UNARY, f, half)
#define POINTERS_H_HPI(f) FOR_EACH_OTHER_SPACE(OVERLOAD_UNARY, f, int)
#define POINTERS_H_HHPI(f) FOR_EACH_OTHER_SPACE(OVERLOAD_BINARY, f, int)

#define POINTERS_H_H(f)
#define POINTERS_H_HH(f)
#define POINTERS_H_HHH(f)
#define POINTERS_H_HI(f)
#define POINTERS_H_U(f)
#define POINTERS_I_H(f)
#define POINTERS_B_H(f)
#define POINTERS_B_HH(f)
#define POINTERS_F_F(f)
#define POINTERS_F_FF(f)

#define HB_BUILTIN(name, shape, ...) POINTERS_##shape(name)
#include "half-builtins/builtins.def"
