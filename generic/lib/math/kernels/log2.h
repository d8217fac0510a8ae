//===- log2.h - log2(x) in float ------------------------------------------===//

#pragma once

#include "math/kernels/log_split.h"

/// scale log2(x) for x from 2^-60 to 2^40, infinity and NaN.
INLINE floatn log_of_positive(floatn x, float scale, table p) {
  // The added term is lost in the rounding to half, unless x is not finite.
  return fma(x, 0x1p-66f, log_of_normal(x, scale, p));
}

/// The same, for zero and negative x too.
INLINE floatn logarithm(floatn x, float scale, table p) {
  floatn y = x == 0 ? -INFINITY : log_of_positive(x, scale, p);
  return as_floatn(as_intn(y) | (x < 0));
}
