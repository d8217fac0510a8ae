//===- cospi.cl - cos(pi x) -----------------------------------------------===//
//
// With x = n + r and |r| <= 1/2, cos(pi x) = (-1)^n sin(pi (1/2 - |r|)).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <constants/cospi.h>

BUILTIN halfn cospi(halfn x) {
  periods turns = reduce_turns(widen(x));
  floatn r = 0.5f - fabs(turns.rest);
  // Adding +0 makes the zeros positive.
  floatn y = signed_fma(negate_if_odd(r, turns.count),
                        polyeval(r * r, cospi_poly), 0.0f);
  return correct(x, narrow(y), cospi_exceptional_cases);
}
