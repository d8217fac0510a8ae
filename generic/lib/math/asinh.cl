//===- asinh.cl - Inverse hyperbolic sine ---------------------------------===//
//
// asinh a = log(a + sqrt(a^2 + 1)), which loses bits for small a. A short
// polynomial takes over there.
//
//===----------------------------------------------------------------------===//

#include <constants/asinh.h>
#include <math/kernels/log2.h>

BUILTIN halfn asinh(halfn x) {
  floatn a = fabs(widen(x));
  floatn y = log_of_positive(a + fitted_sqrt(fma(a, a, 1.0f)), asinh_scale,
                             asinh_kernel);
  y = a < asinh_small ? polyeval_odd(a, asinh_poly) : y;
  return correct(x, xor_sign(narrow(y), x), asinh_exceptional_cases);
}
