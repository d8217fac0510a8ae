//===- erf.cl - The error function ----------------------------------------===//
//
// One rational function covers every x whose result does not round to 1.
//
//===----------------------------------------------------------------------===//

#include <tables/erf.h>

BUILTIN halfn erf(halfn x) {
  floatn y =
      odd_rational(widen_clamped(x, 2.625h), erf_numerator, erf_denominator);
  return correct(x, narrow(y), erf_corrections);
}
