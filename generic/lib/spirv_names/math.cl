//===- math.cl - Math, common and geometric functions ---------------------===//

#include "spirv_names/names.h"

#define ALIAS_1(result, name, f, X)                                            \
  EXPORT result name(X x) { return f(x); }
#define ALIAS_2(result, name, f, X, Y)                                         \
  EXPORT result name(X x, Y y) { return f(x, y); }
#define ALIAS_3(result, name, f, X, Y, Z)                                      \
  EXPORT result name(X x, Y y, Z z) { return f(x, y, z); }

#define ALIAS_STORING_2(space, name, f, type)                                  \
  ALIAS_2(genhalf, name, f, genhalf, space type *)
#define ALIAS_STORING_3(space, name, f, type)                                  \
  ALIAS_3(genhalf, name, f, genhalf, genhalf, space type *)

#define ALIAS_H_H(name, f) ALIAS_1(genhalf, name, f, genhalf)
#define ALIAS_H_HH(name, f) ALIAS_2(genhalf, name, f, genhalf, genhalf)
#define ALIAS_H_HHH(name, f)                                                   \
  ALIAS_3(genhalf, name, f, genhalf, genhalf, genhalf)
#define ALIAS_H_HI(name, f) ALIAS_2(genhalf, name, f, genhalf, genint)
#define ALIAS_H_U(name, f) ALIAS_1(genhalf, name, f, GENTYPE(ushort))
#define ALIAS_I_H(name, f) ALIAS_1(genint, name, f, genhalf)
#define ALIAS_H_HPH(name, f)                                                   \
  FOR_EACH_WRITABLE_SPACE(ALIAS_STORING_2, name, f, genhalf)
#define ALIAS_H_HPI(name, f)                                                   \
  FOR_EACH_WRITABLE_SPACE(ALIAS_STORING_2, name, f, genint)
#define ALIAS_H_HHPI(name, f)                                                  \
  FOR_EACH_WRITABLE_SPACE(ALIAS_STORING_3, name, f, genint)
// Tests are core instructions, and the half_* functions take floats.
#define ALIAS_B_H(name, f)
#define ALIAS_B_HH(name, f)
#define ALIAS_F_F(name, f)
#define ALIAS_F_FF(name, f)

// These three have other instructions for integers.
#define __spirv_ocl_clamp __spirv_ocl_fclamp
#define __spirv_ocl_max __spirv_ocl_fmax_common
#define __spirv_ocl_min __spirv_ocl_fmin_common

#define HB_BUILTIN(f, shape, ...) ALIAS_##shape(__spirv_ocl_##f, f)
#define HB_EXTENSION(...)
#include "half-builtins/builtins.def"

// SPIR-V's integers have no sign, so a reader may take them for signed.
EXPORT genhalf __spirv_ocl_nan(GENTYPE(short) n) {
  return nan(__builtin_astype(n, GENTYPE(ushort)));
}

ALIAS_3(genhalf, __spirv_ocl_select, select, genhalf, genhalf, GENTYPE(short))
ALIAS_3(genhalf, __spirv_ocl_select, select, genhalf, genhalf, GENTYPE(ushort))

#if WIDTH != 1 && WIDTH != 3
#define ALIAS_SHUFFLES(source, indices)                                        \
  EXPORT halfn __spirv_ocl_shuffle(source x, indices mask) {                   \
    return shuffle(x, as_ushortn(mask));                                       \
  }                                                                            \
  EXPORT halfn __spirv_ocl_shuffle2(source x, source y, indices mask) {        \
    return shuffle2(x, y, as_ushortn(mask));                                   \
  }
#define ALIAS_SHUFFLES_OF(source)                                              \
  ALIAS_SHUFFLES(source, shortn) ALIAS_SHUFFLES(source, ushortn)

ALIAS_SHUFFLES_OF(half2)
ALIAS_SHUFFLES_OF(half4)
ALIAS_SHUFFLES_OF(half8)
ALIAS_SHUFFLES_OF(half16)
#endif

#if WIDTH <= 4
ALIAS_2(half, __spirv_Dot, dot, genhalf, genhalf)
ALIAS_2(half, __spirv_ocl_distance, distance, genhalf, genhalf)
ALIAS_1(half, __spirv_ocl_length, length, genhalf)
ALIAS_H_H(__spirv_ocl_normalize, normalize)
#endif
#if WIDTH == 3 || WIDTH == 4
ALIAS_H_HH(__spirv_ocl_cross, cross)
#endif
