//===- periods.h - The range reduction of the circular functions ----------===//

#pragma once

typedef struct {
  intn count;  ///< Only the low bits are right.
  floatn rest; ///< At most half a period in size.
} periods;

// pi as a sum of floats. The first is rounded down, which makes the second
// positive and so keeps the sign of a zero x.
#define PI_FIRST ((float)(M_PI - 0x1p-22))
#define PI_SECOND ((float)(M_PI - PI_FIRST))

/// x - n (unit pi), by Cody and Waite's method. The first fma is exact. No half
/// is so near a multiple of pi/2 that the 48 bits fall short.
INLINE floatn minus_pi_times(floatn n, floatn x, float unit) {
  return fma(n, -PI_SECOND * unit, fma(n, -PI_FIRST * unit, x));
}

/// x = count (unit pi) + rest, where the unit is a power of two.
INLINE periods reduce_radians(floatn x, float unit) {
  floatn rounded = fma(x, M_1_PI_F / unit, ROUNDER);
  return (periods){as_intn(rounded),
                   minus_pi_times(rounded - ROUNDER, x, unit)};
}

/// x + pi/2 = count pi + rest.
INLINE periods reduce_radians_for_cosine(floatn x) {
  floatn rounded = fma(x, M_1_PI_F, 0.5f) + ROUNDER;
  return (periods){as_intn(rounded),
                   minus_pi_times(rounded - ROUNDER - 0.5f, x, 1)};
}

/// x = count + rest, exactly. Ties go to the even count.
INLINE periods reduce_turns(floatn x) {
  floatn rounded = x + ROUNDER;
  return (periods){as_intn(rounded), x - (rounded - ROUNDER)};
}

/// -1 where the count is odd. Comparing floats keeps LLVM from turning the
/// selections on this into longer integer code.
INLINE intn has_odd_count(periods x) {
  return negate_if_odd(1.0f, x.count) < 0;
}

/// The angle within a quarter turn of zero that has the same sine.
INLINE floatn same_sine(periods x) { return negate_if_odd(x.rest, x.count); }
