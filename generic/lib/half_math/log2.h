//===- log2.h - log2(x) over the whole range of float ---------------------===//

#pragma once

#include "math/kernels/log_split.h"

/// Denormals count as zero.
INLINE floatn estimate_log2(floatn x, table p) {
  floatn e = x < INFINITY ? convert_floatn(split_exponent(x).exponent) : x;
  e = x < 0 ? FLOAT_NAN : e;
  return add_log_of_significand(fabs(x) < FLT_MIN ? -INFINITY : e, x, p);
}
