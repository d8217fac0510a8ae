//===- exp2.h - 2^x on the special-function unit --------------------------===//
//
// The unit saturates to zero and infinity, so nothing needs clamping. `tuning`
// holds a bias, and perhaps a gain, which move its error away from the ties.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/constants.h"
#include <math/kernels/approx.h>

INLINE floatn exp2_of_product(floatn x, floatn y, polynomial tuning) {
  floatn power = approx_exp2(fma(x, y, tuning.at[0]));
  // An fma, unlike a product, cannot merge with the caller's additions.
  return tuning.size > 1 ? fma(power, tuning.at[1], 0.0f) : power;
}

INLINE floatn exponential(halfn x, float scale, polynomial tuning) {
  return exp2_of_product(widen(x), scale, tuning);
}
