//===- atanh.cl - Inverse hyperbolic tangent ------------------------------===//
//
// atanh a = log((1 + a) / (1 - a)) / 2, which loses bits for small a. A short
// polynomial takes over there.
//
//===----------------------------------------------------------------------===//

#include <constants/atanh.h>
#include <math/kernels/log2.h>

BUILTIN halfn atanh(halfn x) {
  floatn a = fabs(widen(x));
  floatn y =
      log_of_positive(fitted_divide(1 + a, 1 - a), atanh_scale, atanh_kernel);
  y = a < atanh_small ? polyeval_odd(a, atanh_poly) : y;
  y = nan_where(a > 1, y);
  return correct(x, xor_sign(narrow(y), x), atanh_exceptional_cases);
}
