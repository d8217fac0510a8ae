//===- sinh.cl - Hyperbolic sine ------------------------------------------===//

#include "math/kernels/hyperbolic.h"
#include <constants/sinh.h>

BUILTIN halfn sinh(halfn x) {
  hyperbolic_split t = split_hyperbolic(x, sinh_scale);
  halfn y = hyperbolic_sum(t.difference, t.sum, t.r, sinh_even, sinh_odd);
  return correct(x, y, sinh_exceptional_cases);
}
