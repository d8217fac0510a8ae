//===- log2.h - log2(x) over the whole range of float ---------------------===//

#pragma once

#include "math/kernels/constants.h"
#include "math/kernels/log_split.h"

/// Denormals count as zero.
INLINE floatn estimate_log2(floatn x, polynomial p) {
  log_split split = split_exponent(x);
  floatn e = convert_floatn(split.field >> FLOAT_FRACTION_BITS);
  e = x < INFINITY ? e : x;
  e = x < 0 ? FLOAT_NAN : e;
  floatn f = split.significand - 1;
  return signed_fma(f, polyeval(f, p), fabs(x) < FLT_MIN ? -INFINITY : e);
}
