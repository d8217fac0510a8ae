//===- power.h - x^(p/q), ready to narrow ---------------------------------===//
//
// An approximate 2^(p/q log2 x) is rounded to 12 bits, where the halves and the
// ties between them lie. The power is above this candidate c or below it as
//
//   q (p log x - q log c)
//
// is positive or negative. Both are logarithms of short numbers, and are good
// to about 40 bits. That decides every pair of halves, but does not give zero
// for the ties that some powers hit exactly. So a difference that is smaller
// than any inexact power leaves is taken for zero.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/precise_log.h"
#include "math/kernels/rounding_test.h"
#include <math/kernels/candidate.h>

typedef struct {
  polynomial log_high, log_low, exp;
  float gain; ///< Differences below about 2^-25 / gain count as zero.
} power_constants;

#define POWER_CONSTANTS(name)                                                  \
  (power_constants) { name##_log_high, name##_log_low, name##_exp, name##_gain }

/// x is a half with its sign cleared, and counts as infinite if it is NaN.
/// Either p or q is 1. The result is unspecified for a NaN p, for a q of zero,
/// and for 1 to an infinite power.
INLINE floatn power(floatn x, floatn p, floatn q, floatn ratio,
                    power_constants c) {
  candidate guess = guess_power(x, ratio, c.log_high, c.log_low, c.exp);

  floatn e = base_exponent(x), s = base_significand(x);
  precise_log of_x = take_log(s - 1, s + 1, c.log_high, c.log_low, false);
  precise_log of_m =
      take_log(guess.less_one, guess.plus_one, c.log_high, c.log_low, true);

  // The terms are taken largest first, and so cancel without rounding. Only the
  // sign matters, so the last one needs no division.
  const float octave_high = (int)(M_LN2 * 0x1p13) * 0x1p-14f;
  const float octave_low = M_LN2 / 2 - octave_high;
  floatn octaves = fma(p, e, -q * guess.n);
  floatn gap = fma(p, of_x.high, fma(octaves, octave_high, -q * of_m.high));
  gap = fma(octaves, octave_low, fma(p, low_part(of_x), gap));
  gap = fma(fma(-q, of_m.low, gap), of_m.run, -q * of_m.rise) * q;

  // Step off the candidate toward the power, by too little to reach the next.
  floatn stepped = add_bounded(guess, gap, c.gain);
  return add_to_bits(stepped, guess.exponent << FLOAT_FRACTION_BITS);
}

INLINE floatn power(floatn x, floatn p, power_constants c) {
  return power(x, p, 1.0f, p, c);
}

INLINE floatn nth_root(floatn x, floatn q, power_constants c) {
  return power(x, 1.0f, q, fitted_recip(q), c);
}

/// Gives a power of |x| the sign that an odd n keeps.
INLINE floatn keep_sign_if_odd(floatn power, floatn x, intn n) {
  return as_floatn(as_intn(power) | (as_intn(x) & n << 31));
}

typedef struct {
  floatn value, error;
} approx_power;

/// x^y, where y is below 2^17 in size or infinite, and may be off by `excess`
/// APPROX_UNIT. The value is NaN wherever y log x is.
INLINE approx_power estimate_power(floatn x, floatn y, float excess) {
  floatn t = y * approx_log2(x);
  return (approx_power){
      approx_exp2(t),
      error_of_exp2(at_least(fabs(t), fabs(y)), 1.25f + excess)};
}

/// |x|^y. The result is unspecified for 0^0 and infinity^0 too.
INLINE halfn power_of_size(halfn x, halfn y, power_constants c) {
  floatn size = widen(absolute(x));
  if (BINARY_FAST_PATHS) {
    approx_power guess = estimate_power(size, widen(y), 0);
    RETURN_IF_CAN_ROUND(around(guess.value, guess.error));
  }
  return narrow(power(size, widen_exponent(y), c));
}
