//===- tanh.cl - Hyperbolic tangent ---------------------------------------===//
//
// One rational function covers every x whose result does not round to 1.
//
//===----------------------------------------------------------------------===//

#include <tables/tanh.h>

BUILTIN halfn tanh(halfn x) {
  floatn y = odd_rational(widen_clamped(x, 4.53125h), tanh_numerator,
                          tanh_denominator);
  return correct(x, narrow(y), tanh_corrections);
}
