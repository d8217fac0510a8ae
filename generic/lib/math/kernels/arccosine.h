//===- arccosine.h - acos in any unit -------------------------------------===//
//
// acos(a) = sqrt(1 - a) P(a) from 0 to 1, and acos(-a) = pi - acos(a).
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/rounding_test.h"

INLINE floatn arccosine(floatn x, floatn root, polynomial p,
                        float straight_angle) {
  floatn sum = polyeval(fabs(x), p);
  return x < 0 ? fma(-root, sum, straight_angle) : root * sum;
}

INLINE halfn arccosine(halfn x, polynomial p, float straight_angle) {
  floatn wide = widen(x), square = 1 - fabs(wide);
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(
        around(arccosine(wide, approx_sqrt(square), p, straight_angle),
               1.25f * APPROX_UNIT));
  return narrow(arccosine(wide, fitted_sqrt(square), p, straight_angle));
}
