//===- periods.h - The range reduction of the circular functions ----------===//

#pragma once

typedef struct {
  intn count;   ///< Only the low bits are right.
  floatn taken; ///< The periods that were subtracted.
  floatn rest;  ///< At most half a period in size.
} periods;

// pi as a sum of floats. The first is rounded down, which makes the second
// positive and so keeps the sign of a zero x.
#define PI_FIRST ((float)(M_PI - 0x1p-22))
#define PI_SECOND ((float)(M_PI - PI_FIRST))

/// Takes n (unit pi) from x, by Cody and Waite's method. The first fma is
/// exact. No half is so near a multiple of pi/2 that the 48 bits fall short.
INLINE periods minus_pi_times(floatn n, floatn x, float unit, intn count) {
  floatn rest = signed_fma(n, -PI_FIRST * unit, x);
  return (periods){count, n, signed_fma(n, -PI_SECOND * unit, rest)};
}

/// x = count (unit pi) + rest, where the unit is a power of two.
INLINE periods reduce_radians(floatn x, float unit) {
  floatn rounded = fma(x, M_1_PI_F / unit, ROUNDER);
  return minus_pi_times(rounded - ROUNDER, x, unit, as_intn(rounded));
}

/// |x| = (count + 1/2) pi - rest.
INLINE periods reduce_radians_for_cosine(floatn x) {
  // Floats are integers from 2^23 on, which the limit makes the sum reach.
  const float rounder = 0x1p23f - 0.5f;
  floatn rounded = fma(at_least(fabs(x), 1.0f), M_1_PI_F, rounder);
  return minus_pi_times(rounder - rounded, -fabs(x), 1, as_intn(rounded));
}

/// x = count + rest, exactly. Ties go to the even count.
INLINE periods reduce_turns(floatn x) {
  floatn rounded = x + ROUNDER, n = rounded - ROUNDER;
  return (periods){as_intn(rounded), n, x - n};
}

/// -1 where the count is odd. Comparing floats keeps LLVM from turning the
/// selections on this into longer integer code.
INLINE intn has_odd_count(periods x) {
  return negate_if_odd(1.0f, x.count) < 0;
}

/// The angle within a quarter turn of zero that has the same sine.
INLINE floatn same_sine(periods x) { return negate_if_odd(x.rest, x.count); }
