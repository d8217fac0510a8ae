//===- erf.cl - The error function ----------------------------------------===//
//
// One rational function covers every x whose result does not round to 1.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/bracket.h"
#include <tables/erf.h>

BUILTIN halfn erf(halfn x) {
  halfn y =
      odd_rational(widen_clamped(x, 2.625h), erf_numerator, erf_denominator);
  return correct(x, y, erf_corrections);
}
