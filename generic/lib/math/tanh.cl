//===- tanh.cl - Hyperbolic tangent ---------------------------------------===//
//
// tanh x = x P(x^2) / Q(x^2). One rational function covers every x whose result
// does not round to 1 in size, and larger x are held to a limit that does.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/tanh.h>

BUILTIN halfn tanh(halfn x) {
  halfn y = odd_rational(widen_clamped(x, tanh_limit), tanh_numerator,
                         tanh_denominator);
  return correct(x, y, tanh_exceptional_cases);
}
