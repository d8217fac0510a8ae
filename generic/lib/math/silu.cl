//===- silu.cl - The sigmoid linear unit ----------------------------------===//
//
// silu x = x / (1 + e^-x) = max(x, 0) - |x| / (1 + e^|x|).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rectifier.h"
#include <constants/silu.h>

BUILTIN halfn hb_silu(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), silu_limit);
  if (UNARY_FAST_PATHS) {
    floatn tail = approx_divide(a, 1 + approx_exp2(a * M_LOG2E_F));
    RETURN_IF_CAN_ROUND(around_sum(rectify(wide), -tail, 2.5f));
  }
  floatn power = exp2_of_product(a, silu_scale, silu_kernel);
  floatn tail = fitted_divide(a, silu_one + power);
  return correct(x, narrow(rectify(wide) - tail), silu_exceptional_cases);
}
