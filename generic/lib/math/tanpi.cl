//===- tanpi.cl - tan(pi x) -----------------------------------------------===//
//
// With |x| = n + r and |r| <= 1/2, tan(pi r) = r P(r^2) / (1/4 - r^2). As r is
// exact, so are the poles, and the even n at a tie gives them the right signs.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <tables/tanpi.h>

BUILTIN halfn tanpi(halfn x) {
  periods turns = reduce_turns(fabs(widen(x)));
  floatn r = turns.rest == 0 ? same_sine(turns) : turns.rest;
  floatn y = fitted_divide(odd_polynomial(r, tanpi_poly), fma(-r, r, 0.25f));
  return correct(x, xor_sign(narrow(y), x), tanpi_corrections);
}
