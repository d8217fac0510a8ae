//===- candidate.h - The approximate steps of a power ---------------------===//
//
// A GPU hides latency with other threads, so the fewest instructions win. One
// that goes to the special-function unit, as rint does, costs two or three.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/precise_log.h"
#include <math/kernels/exp2.h>

/// Keeps LLVM from turning two shifts into a mask. Each shift comes free with
/// an addition.
PTX_LANES(int, opaque, intn, "mov.b32", "=r", "r")

INLINE floatn widen_exponent(halfn y) { return widen(y); }

/// e + LOWERED_BIAS stands in the exponent field of lowered(x). As a float that
/// is negligible for a finite half, but huge for infinity, and -2^57 for zero.
#define LOWERED_BIAS 55
INLINE intn lowered(floatn x) {
  return as_intn(x) - as_int(M_SQRT1_2_F / (1L << LOWERED_BIAS));
}

/// The bits of ROUNDER + e.
INLINE intn rounded_exponent(floatn x) {
  return opaque((lowered(x) >> FLOAT_FRACTION_BITS) +
                (as_int(ROUNDER) - LOWERED_BIAS));
}

INLINE floatn base_exponent(floatn x) {
  return as_floatn(rounded_exponent(x)) - ROUNDER;
}
INLINE floatn base_significand(floatn x) {
  return as_floatn(as_intn(x) - (rounded_exponent(x) << FLOAT_FRACTION_BITS));
}

typedef struct {
  floatn n, less_one, plus_one;
  intn exponent;
} candidate;

/// n is held to [-32, 32]. m is a multiple of 2^-12, so it may have a bit too
/// many for take_log, but then it is no tie, and a step either way will do.
INLINE candidate guess_power(floatn x, floatn y, polynomial log_high,
                             polynomial log_low, UNUSED polynomial exp) {
  // The caller takes the same logarithm.
  floatn s = base_significand(x);
  precise_log of_s = take_log(s - 1, s + 1, log_high, log_low, false);

  // y log2 x = 64 share - 32.
  floatn octaves = fma(base_exponent(x), 1.0f / 64, as_floatn(lowered(x)));
  floatn log_x = fma(of_s.high + low_part(of_s), 2 * M_LOG2E_F / 64, octaves);
  floatn share = saturate(fma(y, log_x, 0.5f));
  floatn rounded = fma(share, 64.0f, ROUNDER - 32), n = rounded - ROUNDER;

  const float rounder = ROUNDER * 0x1p-12f;
  floatn sum = fma(approx_exp2(fma(share, 64.0f, -n)), 0x1p-32f, rounder);
  return (candidate){n, sum - (rounder + 1), sum - (rounder - 1),
                     as_intn(rounded)};
}

INLINE floatn add_bounded(candidate c, floatn x, float gain) {
  const float range = 0x1p-15f;
  floatn lowest = c.less_one + (1 - range / 2);
  return fma(saturate(fma(x, gain / range, 0.5f)), range, lowest);
}
