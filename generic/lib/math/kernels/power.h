//===- power.h - |x|^y in two floats --------------------------------------===//
//
// |x|^y = 2^(y log2 |x|), to about 40 bits. That is enough to round every pair
// of halves, but not to land on the ties that some powers hit exactly. So a
// result that is closer to a tie than any inexact one comes is taken for it.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/binary_split.h"
#include "math/kernels/log_split.h"
#include "math/kernels/twofloat.h"

/// log2 |x| = e + s P(s^2), where |x| = 2^e m and s = (m - 1) / (m + 1). Zero
/// and infinity give about -2^30 and 2^30, and NaN something finite.
INLINE twofloat precise_log2(halfn x, table high, table low) {
  log_split split = split_exponent(fabs(widen(x)));
  intn e = split.exponent;
  e = (e < -64) | (e > 64) ? e << 23 : e;
  twofloat s = quotient(split.significand - 1, split.significand + 1);
  return multiply_add(s, polynomial(square(s), high, low),
                      (twofloat){convert_floatn(e), -0.0f});
}

INLINE twofloat multiply(twofloat a, floatn b) {
  floatn high = a.high * b;
  return (twofloat){high, fma(a.low, b, fma(a.high, b, -high))};
}

/// 2^t, rounded to half. `gain` sets how close counts as a tie: 2^-24 / gain.
INLINE halfn rounded_exp2(twofloat t, table high, table low, float gain) {
  // t = n + r. Where the limits apply, the result is 0 or infinite anyway.
  floatn bounded = at_least(at_most(t.high, 32.0f), -32.0f);
  floatn rest = at_least(at_most(t.low, 0x1p-8f), -0x1p-8f);
  binary_split split = split_product(bounded, 1.0f);
  twofloat r = exact_sum(split.fraction, rest);

  twofloat p = polynomial(r.high, high, low);
  p.low = fma(p.high * M_LN2_F, r.low, p.low);

  // Every tie is a multiple of 2^-12. Go to the nearest such multiple, and step
  // off it toward the true value, by too little to reach the next.
  const float grid_rounder = ROUNDER * 0x1p-12f;
  floatn grid = (p.high + grid_rounder) - grid_rounder;
  floatn offset = (p.high - grid) + p.low;
  offset = at_least(at_most(offset, 0x1p-32f), -0x1p-32f);
  return narrow(fma(offset, gain, grid) * split.power);
}

/// Gives |x|^n the sign that an odd n keeps, and makes a NaN of a NaN x.
INLINE halfn finish_power(halfn power, halfn x, shortn odd) {
  return nan_where(unordered(x, x),
                   xor_sign(power, from_words(as_words(x) & as_words(odd))));
}

/// An integer exponent as a float. From this limit on, every result but 1 has
/// left half's range, or for roots has reached 1.
INLINE floatn bounded_exponent(intn n) {
  return convert_floatn(integer_clamp(n, 1 << 20));
}

INLINE shortn is_odd(intn n) { return convert_shortn(-(n & 1)); }
