//===- erf.cl - The error function ----------------------------------------===//
//
// erf x = x P(x^2) / Q(x^2). One rational function covers every x whose result
// does not round to 1 in size, and larger x are held to a limit that does.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rounding_test.h"
#include <constants/erf.h>

BUILTIN halfn erf(halfn x) {
  halfn y =
      odd_rational(widen_clamped(x, erf_limit), erf_numerator, erf_denominator);
  return correct(x, y, erf_exceptional_cases);
}
