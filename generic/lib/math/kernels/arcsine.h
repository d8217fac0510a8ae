//===- arcsine.h - asin in any unit ---------------------------------------===//
//
// Up to 1/2, asin(a) = a P(a^2). Beyond it, the same polynomial serves in
//
//   asin(a) = pi/2 - 2 asin(sqrt((1 - a) / 2)).
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/table.h"

INLINE halfn arcsine(halfn x, table p, float right_angle) {
  floatn a = fabs(widen(x));
  floatn reflected = fma(a, -0.5f, 0.5f);
  floatn sum = polynomial(at_most(a * a, reflected), p);
  floatn far = fma(-2 * fitted_sqrt(reflected), sum, right_angle);
  return xor_sign(narrow(a > 0.5f ? far : a * sum), x);
}
