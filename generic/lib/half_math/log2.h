//===- log2.h - log2(x) over the whole range of float ---------------------===//

#pragma once

#include "math/kernels/log_split.h"

/// Denormals count as zero.
INLINE floatn estimate_log2(floatn x, table p) {
  floatn y = x < INFINITY ? log_of_normal(x, 1.0f, p) : x + x;
  y = x < 0 ? FLOAT_NAN : y;
  return fabs(x) < FLT_MIN ? -INFINITY : y;
}
