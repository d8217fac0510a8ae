//===- cos.cl - Cosine ----------------------------------------------------===//
//
// With |x| = (n + 1/2) pi - r and |r| <= pi/2, cos x = (-1)^n (r + r^3 P(r^2)).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <constants/cos.h>

BUILTIN halfn cos(halfn x) {
  periods turns = reduce_radians_for_cosine(widen(x));
  floatn r = same_sine(turns), square = turns.rest * turns.rest;
  floatn y = fma(r * square, polyeval(square, cos_poly), r);
  return correct(x, narrow(y), cos_exceptional_cases);
}
