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
  floatn low = at_least(widen(x), -mish_limit);
  floatn t = exp2_of_product(at_most(low, mish_limit), mish_scale, mish_kernel);
  floatn sum = t + 2;
  halfn y = narrow_quotient(low * t * sum, fma(t, sum, mish_two));
  return correct(x, y, mish_exceptional_cases);
}
