//===- erfinv.cl - The inverse of the error function ----------------------===//
//
// erfinv x = x P(w), where w = log2(1 - x^2). In w the function is nearly a
// line, and since no half is closer to 1 than 2^-11, w is at least -10. At 1
// and -1 the polynomial overflows, and beyond them the logarithm is NaN.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/erfinv.h>
#include <math/kernels/log2.h>

BUILTIN halfn hb_erfinv(halfn x) {
  floatn wide = widen(x), rest = fma(-wide, wide, 1.0f);
  // Horner's rule, unlike a sum in pairs, makes no NaN of an infinity.
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(around_sum(
        -0.0f, wide * horner(0, approx_log2(rest), erfinv_poly), 0.5f));
  floatn w = logarithm(rest, 1.0f, erfinv_kernel);
  return correct(x, narrow(wide * polyeval(w, erfinv_poly)),
                 erfinv_exceptional_cases);
}
