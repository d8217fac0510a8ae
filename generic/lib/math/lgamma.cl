//===- lgamma.cl - log |gamma(x)| -----------------------------------------===//
//
// With a = |x| and a rational R, log gamma(a) is
//
//   a (a - 1) R(a + 1) - log a           below 1,
//   (a - 1) (a - 2) R(a)                 below lgamma_large, with exact zeros,
//   (a - 1/2) log a - a + c0 + c1 / a    beyond, by Stirling's series.
//
// Reflection gives log |gamma(-a)| = -log gamma(a) - log |a sin(pi a) / pi|.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <constants/lgamma.h>
#include <math/kernels/log2.h>

BUILTIN halfn lgamma(halfn x) {
  // 2^16 stands for infinity. It is above every half, its result overflows, and
  // as an integer it is a pole when negated.
  floatn wide = widen(x), a = at_most(fabs(wide), 0x1p16f);
  floatn log_a = logarithm(a, lgamma_scale, lgamma_kernel);
  intn small = a < 1, large = a >= lgamma_large;

  // The three forms share one division.
  floatn b = small ? a + 1 : a;
  floatn numerator = (b - 1) * (b - 2) * polyeval(b, lgamma_numerator);
  floatn ratio = fitted_divide(large ? lgamma_stirling.at[1] : numerator,
                               large ? a : polyeval(b, lgamma_denominator));
  floatn stirling = fma(a - 0.5f, log_a, lgamma_stirling.at[0] - a);
  floatn y = ratio + (large ? stirling : small ? -log_a : 0.0f);

  floatn sine = polyeval_odd(fabs(reduce_turns(a).rest), lgamma_sine);
  floatn reflected = -y - logarithm(a * sine, lgamma_scale, lgamma_kernel);
  return correct(x, narrow(wide < 0 ? reflected : y), lgamma_exceptional_cases);
}
