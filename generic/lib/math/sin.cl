//===- sin.cl - Sine ------------------------------------------------------===//
//
// With x = n pi + r and |r| <= pi/2, sin x = (-1)^n r P(r^2).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <constants/sin.h>

BUILTIN halfn sin(halfn x) {
  periods turns = reduce_radians(widen(x), 1);
  floatn y = same_sine(turns) * polyeval(turns.rest * turns.rest, sin_poly);
  return correct(x, narrow(y), sin_exceptional_cases);
}
