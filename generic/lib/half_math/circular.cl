//===- circular.cl - half_sin, half_cos and half_tan ----------------------===//
//
// As sin, cos and tan, with shorter polynomials. A float can lie far nearer a
// multiple of pi/2 than a half can, so the reduction takes a third part of pi.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <constants/half_sin.h>
#include <constants/half_tan.h>

/// Takes the third part of n pi from what is left of an angle.
INLINE periods refine(periods x, float unit) {
  const float third = (float)(M_PI - PI_FIRST - PI_SECOND);
  // The third part is negative, so this order keeps the sign of a zero.
  x.rest = signed_fma(0 - x.taken, third * unit, x.rest);
  return x;
}

BUILTIN floatn half_sin(floatn x) {
  return polyeval_odd(same_sine(refine(reduce_radians(x, 1), 1)),
                      half_sin_poly);
}

BUILTIN floatn half_cos(floatn x) {
  // x = (n - 1/2) pi + r. Midway between two n, the polynomial is too rough for
  // both to give one result, so another reduction would change a few.
  floatn rounded = fma(x, M_1_PI_F, 0.5f) + ROUNDER;
  periods turns =
      minus_pi_times(rounded - ROUNDER - 0.5f, x, 1, as_intn(rounded));
  floatn r = same_sine(refine(turns, 1));
  // The polynomial overshoots at pi/2, and cos(0) must be 1. Kernels without
  // half call this too, on processors that may lack what at_most needs.
  floatn y = polyeval_odd(r, half_sin_poly);
  return y > 1 ? 1.0f : y;
}

BUILTIN floatn half_tan(floatn x) {
  periods turns = refine(reduce_radians(x, 0.5f), 0.5f);
  floatn t = polyeval_odd(turns.rest, half_tan_poly);
  return has_odd_count(turns) ? -estimate_recip(t) : t;
}
