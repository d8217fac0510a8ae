//===- log2.h - log2(x) on the special-function unit ----------------------===//
//
// The unit handles zero, infinity and negative x. The table holds a bias, and
// perhaps an addition to the scale, which move its error away from the ties.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/table.h"
#include <math/kernels/rough.h>

INLINE floatn logarithm(floatn x, float scale, table tuning) {
  floatn y = rough_log2(x);
  return fma(y, scale, polynomial(y, tuning));
}

INLINE floatn log_of_positive(floatn x, float scale, table tuning) {
  return logarithm(x, scale, tuning);
}
