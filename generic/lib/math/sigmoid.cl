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
  floatn power = exp2_of_product(a, sigmoid_scale, sigmoid_kernel);
  floatn sign = signed_one(wide);
  halfn y = narrow_less_quotient(rectify(sign), sign, sigmoid_one + power);
  return correct(x, y, sigmoid_exceptional_cases);
}
