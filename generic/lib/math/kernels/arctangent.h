//===- arctangent.h - atan in any unit ------------------------------------===//
//
// Up to 1, atan(a) = a P(a^2). Beyond it, atan(a) = pi/2 - atan(1/a).
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/table.h"

INLINE halfn arctangent(halfn x, table p, float right_angle) {
  floatn a = fabs(widen(x));
  floatn t = at_most(a, fitted_recip(a));
  floatn sum = polynomial(t * t, p);
  return xor_sign(narrow(a > 1 ? fma(-t, sum, right_angle) : t * sum), x);
}
