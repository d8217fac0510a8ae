//===- tgamma.cl - The gamma function -------------------------------------===//
//
// With log2 gamma(1 + a) = a R(a) for a rational R, and a = |x|,
//
//   gamma(x) = 2^(x R(a)) / x                  for x > 0,
//   gamma(x) = 2^(x R(a)) / (sin(pi x) / pi)   for x < 0, by reflection.
//
// From a = 13 on, the first has overflowed and the second underflowed.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <math/kernels/exp2.h>
#include <tables/tgamma.h>

BUILTIN halfn tgamma(halfn x) {
  floatn bounded = widen_clamped(x, 13.0h), a = fabs(bounded);
  floatn rate = fitted_divide(polynomial(a, tgamma_numerator),
                              polynomial(a, tgamma_denominator));

  floatn r = same_sine(reduce_turns(widen(x)));
  floatn sine = r == 0 ? FLOAT_NAN : odd_polynomial(r, tgamma_sine);
  floatn y = fitted_divide(exp2_of_product(bounded, rate, tgamma_kernel),
                           bounded < 0 ? sine : bounded);
  return correct(x, narrow(y), tgamma_corrections);
}
