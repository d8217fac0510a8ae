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
  if (UNARY_FAST_PATHS) {
    floatn tail = a * approx_exp2(fma(a, horner(0, a, gelu_poly), -1.0f));
    RETURN_IF_CAN_ROUND(around_sum(rectify(wide), -tail, 2.5f));
  }
  floatn share = exp2_of_product(a, polyeval(a, gelu_poly), gelu_kernel);
  return correct(x, narrow(signed_fma(-a, share, rectify(wide))),
                 gelu_exceptional_cases);
}
