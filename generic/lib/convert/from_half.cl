//===- from_half.cl - Conversions from half -------------------------------===//

#include "convert/rounding.h"

// The conversion to an integer truncates, so the other modes round first.
INLINE floatn rounded(halfn x) { return widen(x); }
INLINE floatn rounded_rtz(halfn x) { return widen(x); }
INLINE floatn rounded_rte(halfn x) { return rint(widen(x)); }
INLINE floatn rounded_rtp(halfn x) { return ceil(widen(x)); }
INLINE floatn rounded_rtn(halfn x) { return floor(widen(x)); }

/// x as an int from low to high, with 0 for NaN.
INLINE intn clamped(floatn x, float low, float high) {
  x = x == x ? x : 0.0f;
  x = x > low ? x : low;
  return convert_intn(x < high ? x : high);
}

// Every finite half fits an int, which is the one integer type that all targets
// convert to cheaply. So a wide type saturates only at the infinities.
#define BEYOND_HALF 0x10000

#define DEFINE_SATURATE_NARROW(type, low, high)                                \
  INLINE type##n saturate_##type(floatn x) {                                   \
    return __builtin_convertvector(clamped(x, low, high), type##n);            \
  }

DEFINE_SATURATE_NARROW(char, CHAR_MIN, CHAR_MAX)
DEFINE_SATURATE_NARROW(uchar, 0, UCHAR_MAX)
DEFINE_SATURATE_NARROW(short, SHRT_MIN, SHRT_MAX)
DEFINE_SATURATE_NARROW(ushort, 0, USHRT_MAX)

INLINE intn saturate_int(floatn x) {
  intn n = clamped(x, INT_MIN, BEYOND_HALF);
  return n == BEYOND_HALF ? INT_MAX : n;
}

INLINE uintn saturate_uint(floatn x) {
  intn n = clamped(x, 0, BEYOND_HALF);
  return as_uintn(n | (n == BEYOND_HALF));
}

INLINE longn saturate_long(floatn x) {
  longn n = convert_longn(clamped(x, -BEYOND_HALF, BEYOND_HALF));
  return n == BEYOND_HALF ? LONG_MAX : n == -BEYOND_HALF ? LONG_MIN : n;
}

INLINE ulongn saturate_ulong(floatn x) {
  return __builtin_convertvector(as_intn(saturate_uint(x)), ulongn);
}

#define DEFINE_TO_INTEGER(mode, type)                                          \
  EXPORT GENTYPE(type) JOIN(GENTYPE(convert_##type), mode)(GENTYPE(half) x) {  \
    intn n = convert_intn(rounded##mode((halfn)x));                            \
    return to_gentype(__builtin_convertvector(n, type##n));                    \
  }                                                                            \
  EXPORT GENTYPE(type)                                                         \
      JOIN(GENTYPE(convert_##type), _sat##mode)(GENTYPE(half) x) {             \
    return to_gentype(saturate_##type(rounded##mode((halfn)x)));               \
  }

FOR_EACH_MODE(DEFINE_TO_INTEGER, char)
FOR_EACH_MODE(DEFINE_TO_INTEGER, uchar)
FOR_EACH_MODE(DEFINE_TO_INTEGER, short)
FOR_EACH_MODE(DEFINE_TO_INTEGER, ushort)
FOR_EACH_MODE(DEFINE_TO_INTEGER, int)
FOR_EACH_MODE(DEFINE_TO_INTEGER, uint)
FOR_EACH_MODE(DEFINE_TO_INTEGER, long)
FOR_EACH_MODE(DEFINE_TO_INTEGER, ulong)

// These are exact, so the mode does not matter.
#define DEFINE_EXACT(mode, type, value)                                        \
  EXPORT GENTYPE(type) JOIN(GENTYPE(convert_##type), mode)(GENTYPE(half) x) {  \
    return value;                                                              \
  }

FOR_EACH_MODE(DEFINE_EXACT, half, x)
FOR_EACH_MODE(DEFINE_EXACT, float, to_gentype(widen((halfn)x)))
FOR_EACH_MODE(DEFINE_EXACT, double,
              to_gentype(convert_doublen(widen((halfn)x))))
