//===- candidate.h - The approximate steps of a power ---------------------===//

#pragma once

#include "math/kernels/constants.h"
#include "math/kernels/log_split.h"

/// The largest half is as good as an infinite exponent.
INLINE floatn widen_exponent(halfn y) { return widen_clamped(y, HALF_MAX); }

/// x = 2^e m, with m from sqrt(1/2) to sqrt(2).
INLINE floatn base_exponent(floatn x) {
  return scaled_exponent(x, 1.0f, log_extremes(x));
}
INLINE floatn base_significand(floatn x) {
  return split_exponent(x).significand;
}

/// Stands for 2^n m.
typedef struct {
  floatn n, m;
  floatn less_one, plus_one; ///< m - 1 and m + 1.
  intn exponent;             ///< In the low bits, n held to [-32, 32].
} candidate;

/// A short number with no tie between it and x^y. The first two polynomials
/// are those of take_log, but a CPU would stall if it waited for that function.
INLINE candidate guess_power(floatn x, floatn y, polynomial log_high,
                             UNUSED polynomial log_low, polynomial exp) {
  const float scale = 2 * M_LOG2E_F;
  floatn significand = base_significand(x);
  floatn s = fitted_short_divide(significand - 1, significand + 1), z = s * s;
  floatn tail = fma(z, scale * log_high.at[1], scale * log_high.at[0]);
  floatn log2_x = fma(s * z, tail, fma(s, scale, base_exponent(x)));

  // An fma, unlike a product, cannot merge with the subtraction of n.
  floatn product = fma(y, log2_x, 0.0f), n = rint(product);
  floatn m = round_to_12_bits(polyeval(product - n, exp));
  intn exponent = integer_max(as_intn(n + ROUNDER), (intn)as_int(ROUNDER - 32));
  exponent = integer_min(exponent, (intn)as_int(ROUNDER + 32));
  return (candidate){n, m, m - 1, m + 1, exponent};
}

/// m + gain x, with the second term held to about 2^-16 in size.
INLINE floatn add_bounded(candidate c, floatn x, float gain) {
  return fma(at_least(at_most(x, 0x1p-32f), -0x1p-32f), gain, c.m);
}
