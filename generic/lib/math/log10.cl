//===- log10.cl - Logarithm to base 10 ------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/log10.h>
#include <math/kernels/log2.h>

BUILTIN halfn log10(halfn x) {
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(enclose_logarithm(widen(x), M_LN2 / M_LN10, 0));
  return correct(x, narrow(logarithm(widen(x), log10_scale, log10_kernel)),
                 log10_exceptional_cases);
}
