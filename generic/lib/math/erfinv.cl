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

/// The result but for the exceptional cases.
INLINE halfn erfinv_of(floatn x, polynomial log, polynomial p) {
  floatn rest = fma(-x, x, 1.0f);
  // P damps the difference between the two logarithms. Horner's rule, unlike a
  // sum in pairs, makes no NaN of an infinity.
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(
        around(x * horner(0, approx_log2(rest), p), 2 * APPROX_UNIT));
  return narrow(x * polyeval(logarithm(rest, 1.0f, log), p));
}

BUILTIN halfn hb_erfinv(halfn x) {
  return correct(x, erfinv_of(widen(x), erfinv_kernel, erfinv_poly),
                 erfinv_exceptional_cases);
}
