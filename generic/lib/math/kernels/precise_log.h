//===- precise_log.h - Logarithms of short floats, to 40 bits -------------===//
//
// Half the logarithm of m is atanh s, with s = (m - 1) / (m + 1). Let t be s
// rounded to 12 bits. The subtraction theorem leaves a d so small that it is
// its own atanh:
//
//   atanh s = t + t^3 P(t^2) + d,   d = (s - t) / (1 - s t).
//
// As t^2 is exact, so is the product of t^3 and the first 12 bits of P.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/constants.h"

/// Stands for high + low + rise / run.
typedef struct {
  floatn high, low, rise, run;
} precise_log;

/// log(m) / 2, given m - 1 and m + 1, for an m of at most 12 bits from
/// sqrt(1/2) to sqrt(2). If `coarse`, the high part is a multiple of 2^-20.
INLINE precise_log take_log(floatn rise, floatn run, polynomial high,
                            polynomial low, bool coarse) {
  floatn t = fitted_shorten(fitted_short_divide(rise, run)), z = t * t;

  const float rounder = ROUNDER * 0x1p-20f;
  floatn third = first_12_bits(high.at[0]), w = t * third;
  floatn sum = coarse ? fma(w, z, t + rounder) - rounder : fma(w, z, t);
  floatn tail =
      fma(z, polyeval_from(1, z, high), high.at[0] - third + low.at[0]);
  return (precise_log){sum, fma(t * z, tail, fma(w, z, t - sum)),
                       fma(-t, run, rise), fma(-t, rise, run)};
}

/// Everything but the high part.
INLINE floatn low_part(precise_log l) {
  return fma(l.rise, fitted_recip(l.run), l.low);
}
