//===- arctangent.h - atan in any unit ------------------------------------===//
//
// atan x = x P(|x|) / Q(|x|). One rational function covers every x whose result
// does not round to a quarter turn.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/bracket.h"

INLINE halfn arctangent(halfn x, table p, table q) {
  floatn slope = widen_clamped(x, 4096.0h), a = fabs(slope);
  return narrow_quotient(slope * polynomial(a, p), polynomial(a, q));
}
