//===- arccosine.h - acos in any unit -------------------------------------===//
//
// acos(a) = sqrt(1 - a) P(a) from 0 to 1, and acos(-a) = pi - acos(a).
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/table.h"

INLINE halfn arccosine(halfn x, table p, float straight_angle) {
  floatn wide = widen(x), a = fabs(wide);
  floatn root = fitted_sqrt(1 - a), sum = polynomial(a, p);
  return narrow(wide < 0 ? fma(-root, sum, straight_angle) : root * sum);
}
