//===- angle.h - atan2 in any unit ----------------------------------------===//
//
// The point (x, |y|) is turned back by the nearest multiple k of pi/4. That
// takes sums of the coordinates, which are exact, and leaves a slope t of at
// most tan(pi/8). Then atan2(|y|, x) = k pi/4 + t P(t^2).
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/twofloat.h"

/// `eighth` is an eighth of a turn; its high part has two bits to spare.
INLINE halfn angle(halfn y, halfn x, table high, table low, twofloat eighth) {
  // Beside this, every finite half is as good as zero.
  const float infinite = 0x1p42f;
  floatn v = at_most(fabs(widen(y)), infinite);
  floatn u = at_least(at_most(widen(x), infinite), -infinite);

  // The cosine and sine of k pi/4, scaled to 0, 1 or -1.
  const float tan_pi_8 = M_SQRT2_F - 1;
  floatn c = fabs(u) >= tan_pi_8 * v ? signed_one(widen(x)) : 0.0f;
  floatn s = v > tan_pi_8 * fabs(u) ? 1.0f : (floatn)0;
  floatn k = fma(c, s - 2, 2.0f);

  // The limit gives the origin a slope of zero.
  floatn run = at_least(fma(c, u, s * v), 0x1p-30f);
  twofloat t = quotient(fma(c, v, -s * u), run);
  twofloat turned = {k * eighth.high, k * eighth.low};
  twofloat sum = multiply_add(t, polynomial(square(t), high, low), turned);

  sum = exact_sum(sum.high, sum.low);
  return with_sign(narrow(round_to_odd(sum.high, sum.low)), y);
}
