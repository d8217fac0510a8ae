//===- exp2.cl - 2^x ------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/exp2.h>
#include <math/kernels/exp2.h>

BUILTIN halfn exp2(halfn x) {
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(around(approx_exp2(widen(x)), 1.5f * APPROX_UNIT));
  return correct(x, narrow(exponential(x, 1.0f, exp2_kernel)),
                 exp2_exceptional_cases);
}
