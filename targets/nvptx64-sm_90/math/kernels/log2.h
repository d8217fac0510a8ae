//===- log2.h - log2(x) on the special-function unit ----------------------===//
//
// The unit handles zero, infinity and negative x. `tuning` holds a bias, and
// perhaps an addition to the scale, which move its error away from the ties.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/constants.h"
#include <math/kernels/approx.h>

INLINE floatn logarithm(floatn x, float scale, polynomial tuning) {
  floatn y = approx_log2(x);
  return fma(y, scale, polyeval(y, tuning));
}

INLINE floatn log_of_positive(floatn x, float scale, polynomial tuning) {
  return logarithm(x, scale, tuning);
}
