//===- arccosine.h - acos in any unit -------------------------------------===//
//
// acos(a) = sqrt(1 - a) P(a) from 0 to 1, and acos(-a) = pi - acos(a).
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/bracket.h"

INLINE floatn arccosine(floatn x, floatn root, table p, float straight_angle) {
  floatn sum = polynomial(fabs(x), p);
  return x < 0 ? fma(-root, sum, straight_angle) : root * sum;
}

INLINE halfn arccosine(halfn x, table p, float straight_angle) {
  floatn wide = widen(x), square = 1 - fabs(wide);
  if (UNARY_SHORTCUTS)
    RETURN_IF_SETTLED(around(
        arccosine(wide, rough_sqrt(square), p, straight_angle), 1.25f * ROUGH));
  return narrow(arccosine(wide, fitted_sqrt(square), p, straight_angle));
}
