//===- exp2.h - 2^x in float ----------------------------------------------===//

#pragma once

#include "math/kernels/binary_split.h"
#include "math/kernels/constants.h"

/// 2^(x y) for |x y| < 100, as 2^n P(r) with n an integer and |r| <= 1/2.
INLINE floatn exp2_of_product(floatn x, floatn y, polynomial p) {
  binary_split t = split_product(x, y);
  return polyeval(t.fraction, p) * t.power;
}

/// 2^(x scale) for a scale from 1 to 3.5, or else a float as far beyond half's
/// range.
INLINE floatn exponential(halfn x, float scale, polynomial p) {
  // 25 is the least x at which 2^x overflows and 2^-x rounds to 0. The limit is
  // the largest integer whose product with 3.5 stays below 100.
  return exp2_of_product(widen_clamped(x, 28.0h), scale, p);
}
