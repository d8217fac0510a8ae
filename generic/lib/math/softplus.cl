//===- softplus.cl - log(1 + e^x) -----------------------------------------===//
//
// With t = e^-|x|, softplus x = max(x, 0) + log(1 + t), and the logarithm is
// t P(t).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rectifier.h"
#include <constants/softplus.h>

BUILTIN halfn hb_softplus(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), softplus_limit);
  if (UNARY_FAST_PATHS) {
    floatn t = approx_exp2(a * -M_LOG2E_F);
    RETURN_IF_CAN_ROUND(
        around_sum(rectify(wide), t * horner(0, t, softplus_poly), 1.5f));
  }
  floatn t = exp2_of_product(a, -softplus_scale, softplus_kernel);
  return correct(x, narrow(fma(t, polyeval(t, softplus_poly), rectify(wide))),
                 softplus_exceptional_cases);
}
