//===- exp10.cl - 10^x ----------------------------------------------------===//
//
// 10^x = 2^(x log2 10).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/exp10.h>
#include <math/kernels/exp2.h>

BUILTIN halfn exp10(halfn x) {
  if (EXPONENTIAL_FAST_PATHS)
    RETURN_IF_CAN_ROUND(enclose_exponential(x, M_LN10 / M_LN2));
  return correct(x, narrow(exponential(x, exp10_scale, exp10_kernel)),
                 exp10_exceptional_cases);
}
