//===- acosh.cl - Inverse hyperbolic cosine -------------------------------===//
//
// acosh x = log(x + sqrt(x^2 - 1)). Writing x |x| for x^2 makes the root NaN
// for every x below 1.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/acosh.h>
#include <math/kernels/log2.h>

BUILTIN halfn acosh(halfn x) {
  floatn wide = widen(x), square = fma(wide, fabs(wide), -1.0f);
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(
        enclose_logarithm(wide + approx_sqrt(square), M_LN2_F, 0.5f));
  floatn y =
      log_of_positive(wide + fitted_sqrt(square), acosh_scale, acosh_kernel);
  return correct(x, narrow(y), acosh_exceptional_cases);
}
