//===- mish.cl - x tanh(softplus x) ---------------------------------------===//
//
// tanh(log u) = (u^2 - 1) / (u^2 + 1). With t = e^x and u = 1 + t,
//
//   mish x = x t (t + 2) / (t (t + 2) + 2),
//
// in which nothing cancels.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/mish.h>
#include <math/kernels/exp2.h>

BUILTIN halfn hb_mish(halfn x) {
  floatn low = at_least(widen(x), -mish_limit), held = at_most(low, mish_limit);
  if (UNARY_FAST_PATHS) {
    floatn t = approx_exp2(held * M_LOG2E_F);
    floatn y = approx_divide(low * t * (t + 2), fma(t, t + 2, 2.0f));
    RETURN_IF_CAN_ROUND(around_sum(-0.0f, y, 2.5f));
  }
  floatn t = exp2_of_product(held, mish_scale, mish_kernel);
  floatn y = fitted_divide(low * t * (t + 2), fma(t, t + 2, mish_two));
  return correct(x, narrow(y), mish_exceptional_cases);
}
