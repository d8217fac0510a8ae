//===- log.cl - Natural logarithm -----------------------------------------===//
//
// With x = 2^e (1 + f) and 1 + f between sqrt(1/2) and sqrt(2),
// log x = e log 2 + f P(f).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/log.h>
#include <math/kernels/log2.h>

BUILTIN halfn log(halfn x) {
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(enclose_logarithm(widen(x), M_LN2_F, 0));
  return correct(x, narrow(logarithm(widen(x), log_scale, log_kernel)),
                 log_exceptional_cases);
}
