//===- to_half.cl - convert_half ------------------------------------------===//

#include "convert/rounding.h"

#define DEFINE_TO_HALF(mode, type)                                             \
  EXPORT GENTYPE(half) JOIN(GENTYPE(convert_half), mode)(GENTYPE(type) x) {    \
    return to_gentype(narrow##mode(stand_in((type##n)x)));                     \
  }

FOR_EACH_MODE(DEFINE_TO_HALF, char)
FOR_EACH_MODE(DEFINE_TO_HALF, uchar)
FOR_EACH_MODE(DEFINE_TO_HALF, short)
FOR_EACH_MODE(DEFINE_TO_HALF, ushort)
FOR_EACH_MODE(DEFINE_TO_HALF, int)
FOR_EACH_MODE(DEFINE_TO_HALF, uint)
FOR_EACH_MODE(DEFINE_TO_HALF, long)
FOR_EACH_MODE(DEFINE_TO_HALF, ulong)
FOR_EACH_MODE(DEFINE_TO_HALF, float)
FOR_EACH_MODE(DEFINE_TO_HALF, double)
