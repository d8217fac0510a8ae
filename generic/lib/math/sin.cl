//===- sin.cl - Sine ------------------------------------------------------===//
//
// With x = n pi + r and |r| <= pi/2, sin x = (-1)^n r P(r^2).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <tables/sin.h>

BUILTIN halfn sin(halfn x) {
  floatn r = same_sine(reduce_radians(widen(x), 1));
  return correct(x, narrow(odd_polynomial(r, sin_poly)), sin_corrections);
}
