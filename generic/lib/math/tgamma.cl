//===- tgamma.cl - The gamma function -------------------------------------===//
//
// With log2 gamma(1 + a) = a R(a) for a rational R, and a = |x|,
//
//   gamma(x) = 2^(x R(a)) / x                  for x > 0,
//   gamma(x) = 2^(x R(a)) / (sin(pi x) / pi)   for x < 0, by reflection.
//
// a is held to a limit at which the first overflows and the second underflows.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <constants/tgamma.h>
#include <math/kernels/exp2.h>

BUILTIN halfn tgamma(halfn x) {
  floatn bounded = widen_clamped(x, tgamma_limit), a = fabs(bounded);
  floatn rate = fitted_divide(polyeval(a, tgamma_numerator),
                              polyeval(a, tgamma_denominator));

  floatn r = same_sine(reduce_turns(widen(x)));
  floatn sine = r == 0 ? FLOAT_NAN : polyeval_odd(r, tgamma_sine);
  floatn y = fitted_divide(exp2_of_product(bounded, rate, tgamma_kernel),
                           bounded < 0 ? sine : bounded);
  return correct(x, narrow(y), tgamma_exceptional_cases);
}
