//===- exp.cl - e^x -------------------------------------------------------===//
//
// e^x = 2^(x log2 e) = 2^n 2^r, where n is the integer nearest to x log2 e. A
// polynomial gives 2^r, and n goes into the exponent. Overflow and underflow
// are left to the narrowing.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/exp.h>
#include <math/kernels/exp2.h>

BUILTIN halfn exp(halfn x) {
  if (EXPONENTIAL_FAST_PATHS)
    RETURN_IF_CAN_ROUND(enclose_exponential(x, M_LOG2E_F));
  return correct(x, narrow(exponential(x, exp_scale, exp_kernel)),
                 exp_exceptional_cases);
}
