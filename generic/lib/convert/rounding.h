//===- rounding.h - Narrowing any type in any mode ------------------------===//
//
/// Calls X(suffix, ...) for each suffix that a conversion's name may end in.
//
//===----------------------------------------------------------------------===//

#pragma once

#define FOR_EACH_MODE(X, ...)                                                  \
  X(, __VA_ARGS__)                                                             \
  X(_rte, __VA_ARGS__)                                                         \
  X(_rtz, __VA_ARGS__) X(_rtp, __VA_ARGS__) X(_rtn, __VA_ARGS__)

INLINE halfn narrow_rte(floatn x) { return narrow(x); }

// stand_in(x) is a float that narrows as x would, in every mode.

INLINE floatn stand_in(floatn x) { return x; }
INLINE floatn stand_in(charn x) { return convert_floatn(x); }
INLINE floatn stand_in(ucharn x) { return convert_floatn(x); }
INLINE floatn stand_in(shortn x) { return convert_floatn(x); }
INLINE floatn stand_in(ushortn x) { return convert_floatn(x); }

// Integers up to 2^24 are exact in float, and all from 2^16 on overflow alike.
// So the wide types may be clamped and take the cheap conversion from int.
#define OVERFLOWING 0x10000

INLINE floatn stand_in(intn x) { return convert_floatn(x); }

INLINE floatn stand_in(uintn x) {
  return stand_in(as_intn(integer_min(x, (uintn)OVERFLOWING)));
}

INLINE floatn stand_in(longn x) {
  longn clamped =
      integer_min(integer_max(x, (longn)-OVERFLOWING), (longn)OVERFLOWING);
  return stand_in(convert_intn(clamped));
}

INLINE floatn stand_in(ulongn x) {
  return stand_in(convert_intn(integer_min(x, (ulongn)OVERFLOWING)));
}

/// x rounded to odd. Magnitudes far outside half's range are first brought to
/// where float has its full precision.
INLINE floatn stand_in(doublen x) {
  const long dropped = (1L << (DBL_MANT_DIG - FLT_MANT_DIG)) - 1;
  longn bits = as_longn(x);
  longn size = bits & LONG_MAX;
  size = (size > 0) & (size < as_long(0x1p-30)) ? as_long(0x1p-30) : size;
  size = (size > as_long(0x1p30)) & (size < as_long((double)INFINITY))
             ? as_long(0x1p30)
             : size;
  // The addition carries into the last bit kept if any dropped bit is set.
  longn odd = (size | ((size & dropped) + dropped)) & ~dropped;
  return convert_floatn(as_doublen(odd | (bits & LONG_MIN)));
}
