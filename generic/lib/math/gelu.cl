//===- gelu.cl - The Gaussian error linear unit ---------------------------===//
//
// With a = |x|,
//
//   gelu x = x erfc(-x / sqrt 2) / 2 = max(x, 0) - a erfc(a / sqrt 2) / 2,
//
// and the last erfc is 2^(a P(a)). The kernel of the exponential halves it.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rectifier.h"
#include <constants/gelu.h>

BUILTIN halfn hb_gelu(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), gelu_limit);
  floatn tail = exp2_of_product(a, polyeval(a, gelu_poly), gelu_kernel);
  return correct(x, narrow(signed_fma(-a, tail, rectify(wide))),
                 gelu_exceptional_cases);
}
