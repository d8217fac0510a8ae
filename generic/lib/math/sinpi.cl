//===- sinpi.cl - sin(pi x) -----------------------------------------------===//
//
// With |x| = n + r and |r| <= 1/2, sin(pi |x|) = (-1)^n r P(r^2).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include <constants/sinpi.h>

BUILTIN halfn sinpi(halfn x) {
  floatn r = same_sine(reduce_turns(fabs(widen(x))));
  // Adding +0 makes the zeros positive.
  floatn y = signed_fma(r, polyeval(r * r, sinpi_poly), 0.0f);
  return correct(x, xor_sign(narrow(y), x), sinpi_exceptional_cases);
}
