//===- gelu_tanh.cl - The usual approximation of gelu ---------------------===//
//
// With u = sqrt(2 / pi) (x + 0.044715 x^3),
//
//   gelu_tanh x = x (1 + tanh u) / 2 = max(x, 0) - |x| / (1 + e^|2u|).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rectifier.h"
#include <constants/gelu_tanh.h>

BUILTIN halfn hb_gelu_tanh(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), gelu_tanh_limit);
  floatn slope = polyeval(a * a, gelu_tanh_poly);
  if (UNARY_FAST_PATHS) {
    floatn tail = approx_divide(a, 1 + approx_exp2(a * slope));
    RETURN_IF_CAN_ROUND(around_sum(rectify(wide), -tail, 2));
  }
  floatn power = exp2_of_product(a, slope, gelu_tanh_kernel);
  floatn tail = fitted_divide(a, gelu_tanh_one + power);
  return correct(x, narrow(rectify(wide) - tail), gelu_tanh_exceptional_cases);
}
