//===- arctangent.h - atan in any unit ------------------------------------===//
//
// atan x = x P(|x|) / Q(|x|). One rational function covers every x whose result
// does not round to a quarter turn.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/rounding_test.h"

INLINE halfn arctangent(halfn x, polynomial p, polynomial q, half limit) {
  floatn slope = widen_clamped(x, limit), a = fabs(slope);
  return narrow_quotient(slope * polyeval(a, p), polyeval(a, q));
}
