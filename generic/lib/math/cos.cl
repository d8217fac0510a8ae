//===- cos.cl - Cosine ----------------------------------------------------===//
//
// With x = (n - 1/2) pi + r and |r| <= pi/2, cos x = (-1)^n r P(r^2).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <tables/cos.h>

BUILTIN halfn cos(halfn x) {
  floatn r = same_sine(reduce_radians_for_cosine(widen(x)));
  return correct(x, narrow(odd_polynomial(r, cos_poly)), cos_corrections);
}
