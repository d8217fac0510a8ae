//===- angle.h - atan2 in any unit ----------------------------------------===//
//
// The point (x, |y|) is turned back twice. The first turn is by a multiple k of
// pi/4, and leaves a slope of at most tan(pi/8). The second is by the angle
// whose slope t is the first 12 bits of that, and leaves a slope d so small
// that it is its own angle. So
//
//   atan2(|y|, x) = k pi/4 + t P(t^2) + d.
//
// As t^2 is exact, the first two terms of P are cheap to sum in two floats.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/rounding_test.h"
#include "math/kernels/twofloat.h"
#include <constants/approx_atan.h>

/// The angle of (x, |y|) as that of the nearest axis, plus or minus that of a
/// slope of at most 1. A quarter turn is 2 `eighth`.
INLINE interval enclose_angle(halfn y, halfn x, float eighth) {
  halfn u = clear_sign(x), v = clear_sign(y);
  // The sign bit survives this subtraction where the x axis is the nearer one.
  words gentle = ((as_words(u) | SIGN_WORDS) - as_words(v)) & SIGN_WORDS;
  // The axis is 2, 0 or -2 eighths short of a quarter turn.
  halfn shortfall = xor_sign(from_words(gentle >> 1), x);
  floatn axis = fma(widen(shortfall), -eighth, 2 * eighth);

  // The least half gives the origin a slope of zero.
  halfn rise = lesser_size(u, v),
        run = greater_size(greater_size(u, v), 0x1p-24h);
  halfn sign = from_words(as_words(x) ^ ~gentle);
  floatn slope = approx_divide(widen(xor_sign(rise, sign)), widen(run));
  interval b = around(fma(slope * (eighth / M_PI_4_F),
                          polyeval(slope * slope, approx_atan_poly), axis),
                      2.75f * APPROX_UNIT);
  // Two infinities have no slope, so their NaNs must differ.
  words spoiler = as_words(matches(rise, INFINITY)) & as_words((shortn)1);
  b.high = from_words(as_words(b.high) ^ spoiler);
  return b;
}

typedef struct {
  floatn rise, run;
  floatn turned; ///< The angle that it has been turned back by.
} bearing;

/// Turns (x, |y|) back to the nearest axis or diagonal, which takes only sums
/// of the coordinates. Those are exact.
INLINE bearing turn_by_eighths(halfn y, halfn x, float eighth) {
  // A finite half divided by 2^41 or more rounds to zero, as if by infinity.
  const float infinite = 0x1p42f;
  floatn v = at_most(fabs(widen(y)), infinite);
  floatn u = at_least(at_most(widen(x), infinite), -infinite);

  // The cosine and sine of the turn, scaled to 0, 1 or -1.
  const float tan_pi_8 = M_SQRT2_F - 1;
  floatn c = fabs(u) >= tan_pi_8 * v ? signed_one(widen(x)) : 0.0f;
  floatn s = v > tan_pi_8 * fabs(u) ? 1.0f : (floatn)0;

  // The addend gives the origin a slope of zero, and is otherwise lost.
  return (bearing){fma(c, v, -s * u), fma(c, u, fma(s, v, 0x1p-60f)),
                   signed_fma(c, fma(s, eighth, -2 * eighth), 2 * eighth)};
}

/// The angle of (x, |y|). An eighth of a turn is `eighth` (1 + `excess`), and
/// the first has two bits to spare.
INLINE halfn angle(halfn y, halfn x, polynomial high, polynomial low,
                   float eighth, float excess) {
  if (BINARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(enclose_angle(y, x, eighth + eighth * excess));

  bearing v = turn_by_eighths(y, x, eighth);
  floatn t = first_12_bits(fitted_short_divide(v.rise, v.run)), z = t * t;
  floatn d = fitted_divide(fma(-t, v.run, v.rise), fma(t, v.rise, v.run));

  twofloat head = multiply_add(z, high.at[1], high.at[0]);
  floatn tail = fma(z * z, polyeval_from(2, z, high), head.low + low.at[0]);
  twofloat sum = multiply_add(t, head.high, v.turned);
  floatn rest = excess != 0 ? fma(v.turned, excess, sum.low) : sum.low;
  rest = fma(t, tail, fma(d, high.at[0], rest));

  // No angle is a tie, so the sum can be taken as inexact and rounded to odd.
  intn odd = as_intn(truncated_sum(sum.high, rest)) | 1;
  return narrow(as_floatn(odd));
}
