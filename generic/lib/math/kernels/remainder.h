//===- remainder.h - Exact remainders -------------------------------------===//

#pragma once

typedef struct {
  floatn divisor;   ///< |y|, or a finite stand-in for infinity.
  floatn remainder; ///< |x| - quotient * divisor, at most 0.75 divisor in size.
  intn quotient;    ///< Only the low 20 bits are right.
} division;

/// Divides |x| by |y|. The quotient has up to 40 bits, which are taken 20 at a
/// time. Each step leaves under 24 significant bits, so its fma is exact, and
/// a reciprocal that is a few ULP off moves the quotient by less than 1/4.
INLINE division divide_exactly(halfn x, halfn y) {
  floatn a = fabs(widen(x));
  // 2^18 is the least power of two that is over four times every finite half.
  floatn b = at_most(fabs(widen(y)), 0x1p18f);
  floatn inverse = estimate_recip(b);

  // Adding this larger rounder leaves a multiple of 2^20.
  const float coarse_rounder = ROUNDER * 0x1p20f;
  floatn high = fma(a, inverse, coarse_rounder) - coarse_rounder;
  a = fma(-high, b, a);
  floatn low = fma(a, inverse, ROUNDER);
  return (division){b, signed_fma(ROUNDER - low, b, a), as_intn(low)};
}

/// The same, with the quotient rounded to nearest, ties to even.
INLINE division divide_to_nearest(halfn x, halfn y) {
  division d = divide_exactly(x, y);
  // One more in the last bit makes a tie count as too far if the quotient is
  // odd.
  intn distance = as_intn(fabs(d.remainder)) + (d.quotient & 1);
  intn too_far = distance > as_intn(0.5f * d.divisor);
  intn negative = as_intn(d.remainder) & INT_MIN;
  d.remainder -= as_floatn(too_far & (as_intn(d.divisor) | negative));
  d.quotient += too_far & ((negative >> 31) | 1);
  return d;
}
