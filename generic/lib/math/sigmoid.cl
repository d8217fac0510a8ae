//===- sigmoid.cl - The logistic function ---------------------------------===//
//
// sigmoid x = 1 / (1 + e^-x). With the tail t = 1 / (1 + e^|x|), that is 1 - t
// for a positive x, and t for a negative one.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rectifier.h"
#include <constants/sigmoid.h>

BUILTIN halfn hb_sigmoid(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), sigmoid_limit);
  floatn sign = signed_one(wide);
  if (UNARY_FAST_PATHS) {
    floatn tail = approx_divide(sign, 1 + approx_exp2(a * M_LOG2E_F));
    RETURN_IF_CAN_ROUND(around_sum(rectify(sign), -tail, 2));
  }
  floatn power = exp2_of_product(a, sigmoid_scale, sigmoid_kernel);
  floatn tail = fitted_divide(sign, sigmoid_one + power);
  return correct(x, narrow(rectify(sign) - tail), sigmoid_exceptional_cases);
}
