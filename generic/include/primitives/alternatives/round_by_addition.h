//===- round_by_addition.h - Rounding to an integer, with no call ---------===//
//
// Without an instruction for it, LLVM's own would call the C library.
//
//===----------------------------------------------------------------------===//

#pragma once

/// `whole` is x rounded, apart from the sign of a zero, wherever x is small
/// enough to have a fraction.
INLINE floatn finish_rounding(floatn x, floatn whole) {
  intn with_sign = as_intn(fabs(whole)) | (as_intn(x) & INT_MIN);
  return fabs(x) < 0x1p23f ? as_floatn(with_sign) : x;
}

INLINE floatn rint(floatn x) {
  return finish_rounding(x, (fabs(x) + 0x1p23f) - 0x1p23f);
}

INLINE floatn floor(floatn x) {
  floatn nearest = rint(x);
  return nearest > x ? nearest - 1 : nearest;
}

INLINE floatn ceil(floatn x) { return -floor(-x); }
INLINE floatn trunc(floatn x) { return finish_rounding(x, floor(fabs(x))); }
