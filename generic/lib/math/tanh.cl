//===- tanh.cl - Hyperbolic tangent ---------------------------------------===//
//
// One rational function covers every x whose result does not round to 1.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/bracket.h"
#include <tables/tanh.h>

BUILTIN halfn tanh(halfn x) {
  halfn y = odd_rational(widen_clamped(x, 4.53125h), tanh_numerator,
                         tanh_denominator);
  return correct(x, y, tanh_corrections);
}
