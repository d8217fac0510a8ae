//===- convert.cl - Conversions -------------------------------------------===//

#include "convert/rounding.h"
#include "spirv_names/names.h"

#define ALIAS_CONVERSION(suffix, instruction, to, from)                        \
  EXPORT GENTYPE(to)                                                           \
      JOIN(RETURNING(__spirv_##instruction, to), suffix)(GENTYPE(from) x) {    \
    return JOIN(GENTYPE(convert_##to), suffix)(x);                             \
  }

#define ALIAS_WITH_INTEGER(mode, sign, type)                                   \
  ALIAS_CONVERSION(mode, Convert##sign##ToF, half, type)                       \
  ALIAS_CONVERSION(mode, ConvertFTo##sign, type, half)                         \
  ALIAS_CONVERSION(_sat##mode, ConvertFTo##sign, type, half)
#define ALIAS_WITH_INTEGERS(mode, type)                                        \
  ALIAS_WITH_INTEGER(mode, S, type) ALIAS_WITH_INTEGER(mode, U, u##type)
#define ALIAS_WITH_REAL(mode, type)                                            \
  ALIAS_CONVERSION(mode, FConvert, half, type)                                 \
  ALIAS_CONVERSION(mode, FConvert, type, half)

FOR_EACH_MODE(ALIAS_WITH_INTEGERS, char)
FOR_EACH_MODE(ALIAS_WITH_INTEGERS, short)
FOR_EACH_MODE(ALIAS_WITH_INTEGERS, int)
FOR_EACH_MODE(ALIAS_WITH_INTEGERS, long)
FOR_EACH_MODE(ALIAS_WITH_REAL, float)
FOR_EACH_MODE(ALIAS_WITH_REAL, double)

// C++ has a signed char beside char.
#define ALIAS_FROM_SIGNED_CHAR(mode, to)                                       \
  EXPORT genhalf JOIN(RETURNING(__spirv_ConvertSToF, to),                      \
                      mode)(signed_chars x) {                                  \
    return JOIN(GENTYPE(convert_##to),                                         \
                mode)(__builtin_astype(x, GENTYPE(char)));                     \
  }

#if WIDTH == 1
typedef signed char signed_chars;
#else
typedef VECTOR(signed char, WIDTH) signed_chars;
#endif
FOR_EACH_MODE(ALIAS_FROM_SIGNED_CHAR, half)
