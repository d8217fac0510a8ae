//===- cosh.cl - Hyperbolic cosine ----------------------------------------===//

#include "math/kernels/hyperbolic.h"
#include <constants/cosh.h>

BUILTIN halfn cosh(halfn x) {
  hyperbolic_split t = split_hyperbolic(x, cosh_scale);
  halfn y = hyperbolic_sum(t.sum, t.difference, t.r, cosh_even, cosh_odd);
  return correct(x, y, cosh_exceptional_cases);
}
