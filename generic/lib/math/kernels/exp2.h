//===- exp2.h - 2^x in float ----------------------------------------------===//

#pragma once

#include "math/kernels/binary_split.h"
#include "math/kernels/table.h"

/// 2^(x y) for |x y| < 100, as 2^n P(r) with n an integer and |r| <= 1/2.
INLINE floatn exp2_of_product(floatn x, floatn y, table p) {
  binary_split t = split_product(x, y);
  return polynomial(t.fraction, p) * t.power;
}

/// 2^(x scale) for a scale from 1 to 3.5, or else a float as far beyond half's
/// range.
INLINE floatn exponential(halfn x, float scale, table p) {
  return exp2_of_product(widen_clamped(x, 28.0h), scale, p);
}
