//===- log2.cl - Logarithm to base 2 --------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/log2.h>
#include <math/kernels/log2.h>

BUILTIN halfn log2(halfn x) {
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(enclose_logarithm(widen(x), 1, 0));
  return correct(x, narrow(logarithm(widen(x), 1.0f, log2_kernel)),
                 log2_exceptional_cases);
}
