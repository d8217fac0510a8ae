//===- from_half.cl - Conversions from half -------------------------------===//
//
// Every finite half fits an int, which is the one integer type that all targets
// convert to cheaply. The other types are made from that.
//
//===----------------------------------------------------------------------===//

#include "convert/rounding.h"

INLINE intn to_int(halfn x) { return to_int_rtz(x); }
INLINE intn to_int_sat(halfn x) { return to_int_sat_rtz(x); }

// saturate_<type>(n) takes a result of to_int_sat, in which INT_MIN and INT_MAX
// stand for the infinities.

#define DEFINE_SATURATE(type, low, high)                                       \
  INLINE type##n saturate_##type(intn n) {                                     \
    return __builtin_convertvector(                                            \
        integer_min(integer_max(n, (intn)low), (intn)high), type##n);          \
  }

DEFINE_SATURATE(char, CHAR_MIN, CHAR_MAX)
DEFINE_SATURATE(uchar, 0, UCHAR_MAX)
DEFINE_SATURATE(short, SHRT_MIN, SHRT_MAX)
DEFINE_SATURATE(ushort, 0, USHRT_MAX)
DEFINE_SATURATE(int, INT_MIN, INT_MAX)

INLINE uintn saturate_uint(intn n) {
  return as_uintn(integer_max(n, (intn)0) | (n == INT_MAX));
}

INLINE longn saturate_long(intn n) {
  // Only in the infinities do the top two bits differ. They become -1 and 0,
  // which are one bit away from LONG_MAX and LONG_MIN.
  intn low = (n << 1) >> 1;
  return convert_longn(low) ^ (convert_longn(n ^ low) << 32);
}

INLINE ulongn saturate_ulong(intn n) {
  return __builtin_convertvector(as_intn(saturate_uint(n)), ulongn);
}

#define DEFINE_CONVERSION(suffix, type, value)                                 \
  EXPORT GENTYPE(type)                                                         \
      JOIN(GENTYPE(convert_##type), suffix)(GENTYPE(half) x) {                 \
    return to_gentype(value);                                                  \
  }

#define DEFINE_TO_INTEGER(mode, type)                                          \
  DEFINE_CONVERSION(mode, type,                                                \
                    __builtin_convertvector(to_int##mode((halfn)x), type##n))  \
  DEFINE_CONVERSION(_sat##mode, type,                                          \
                    saturate_##type(to_int_sat##mode((halfn)x)))

FOR_EACH_MODE(DEFINE_TO_INTEGER, char)
FOR_EACH_MODE(DEFINE_TO_INTEGER, uchar)
FOR_EACH_MODE(DEFINE_TO_INTEGER, short)
FOR_EACH_MODE(DEFINE_TO_INTEGER, ushort)
FOR_EACH_MODE(DEFINE_TO_INTEGER, int)
FOR_EACH_MODE(DEFINE_TO_INTEGER, uint)
FOR_EACH_MODE(DEFINE_TO_INTEGER, long)
FOR_EACH_MODE(DEFINE_TO_INTEGER, ulong)

// These are exact, so the mode does not matter.
FOR_EACH_MODE(DEFINE_CONVERSION, half, (halfn)x)
FOR_EACH_MODE(DEFINE_CONVERSION, float, widen((halfn)x))
FOR_EACH_MODE(DEFINE_CONVERSION, double, convert_doublen(widen((halfn)x)))
