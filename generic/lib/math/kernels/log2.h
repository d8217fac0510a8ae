//===- log2.h - log2(x) in float ------------------------------------------===//
//
// With x = 2^e (1 + f), scale log2(x) = scale e + f P(f). The special cases go
// into the first term, where they do not have to wait for the polynomial.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/log_split.h"

/// scale e. The added term is lost in the rounding to half, unless x is not
/// finite.
INLINE floatn exponent_term(floatn x, float scale) {
  return fma(convert_floatn(split_exponent(x).exponent), scale, x * 0x1p-66f);
}

/// scale log2(x) for x from 2^-60 to 2^40, infinity and NaN.
INLINE floatn log_of_positive(floatn x, float scale, table p) {
  return add_log_of_significand(exponent_term(x, scale), x, p);
}

/// The same, for zero and negative x too.
INLINE floatn logarithm(floatn x, float scale, table p) {
  floatn term = x == 0 ? -INFINITY : exponent_term(x, scale);
  return add_log_of_significand(as_floatn(as_intn(term) | (x < 0)), x, p);
}
