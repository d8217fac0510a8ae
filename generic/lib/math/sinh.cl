//===- sinh.cl - Hyperbolic sine ------------------------------------------===//
//
// sinh x = (e^x - e^-x) / 2, which cancels for small x. A short polynomial
// takes over there.
//
//===----------------------------------------------------------------------===//

#include <math/kernels/exp2.h>
#include <tables/sinh.h>

BUILTIN halfn sinh(halfn x) {
  floatn a = at_most(widen(clear_sign(x)), 12.0f);
  floatn e = exp2_of_product(a, sinh_scale, sinh_kernel);
  floatn y = fma(e, 0.5f, fitted_divide(-0.5f, e));
  y = a < sinh_small ? odd_polynomial(a, sinh_poly) : y;
  return correct(x, xor_sign(narrow(y), x), sinh_corrections);
}
