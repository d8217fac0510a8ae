//===- from_double.h - Double to half through float -----------------------===//
//
/// x rounded to odd, which narrows as x would in every mode. Magnitudes far
/// outside half's range are first brought to where float has all its bits.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn odd_float(doublen x) {
  const long dropped = (1L << (DBL_MANT_DIG - FLT_MANT_DIG)) - 1;
  const long tiny = as_long(0x1p-30), huge = as_long(0x1p30);
  longn bits = as_longn(x);
  longn size = bits & LONG_MAX;
  size = (size > 0) & (size < tiny) ? tiny : size;
  size = (size > huge) & (size < as_long((double)INFINITY)) ? huge : size;
  // The addition carries into the last bit kept if any dropped bit is set.
  longn odd = (size | ((size & dropped) + dropped)) & ~dropped;
  // With the sign put back any earlier, LLVM 22 merges this conversion and the
  // narrowing into a library call.
  intn sign = convert_intn(bits >> 32) & INT_MIN;
  return as_floatn(as_intn(convert_floatn(as_doublen(odd))) | sign);
}

INLINE halfn narrow(doublen x) { return narrow(odd_float(x)); }
INLINE halfn narrow_rtz(doublen x) { return narrow_rtz(odd_float(x)); }
INLINE halfn narrow_rtp(doublen x) { return narrow_rtp(odd_float(x)); }
INLINE halfn narrow_rtn(doublen x) { return narrow_rtn(odd_float(x)); }
