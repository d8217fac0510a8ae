//===- log2.h - log2(x) in float ------------------------------------------===//
//
// With x = 2^e (1 + f), scale log2(x) = scale e + f P(f). The special cases go
// into the first term, where they do not have to wait for the polynomial.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/constants.h"
#include "math/kernels/log_split.h"

/// term + f P(f), where 1 + f is the significand of x.
INLINE floatn add_log_of_significand(floatn term, floatn x, polynomial p) {
  floatn f = split_exponent(x).significand - 1;
  return signed_fma(f * f, polyeval_from(1, f, p), fma(f, p.at[0], term));
}

/// scale log2(x) for x from 2^-60 to 2^40, infinity and NaN.
INLINE floatn log_of_positive(floatn x, float scale, polynomial p) {
  // The addend is lost in the rounding to half, unless x is not finite.
  return add_log_of_significand(scaled_exponent(x, scale, x * 0x1p-66f), x, p);
}

/// scale log2(x) for x up to 2^20 in size. Zero and infinity give floats far
/// beyond half's range.
INLINE floatn logarithm(floatn x, float scale, polynomial p) {
  floatn term = scaled_exponent(x, scale, log_extremes(fabs(x)));
  return add_log_of_significand(nan_where(!(x >= 0), term), x, p);
}
