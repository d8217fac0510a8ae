//===- lgamma_r.cl - lgamma, and the sign of gamma ------------------------===//

#include "math/kernels/periods.h"

BUILTIN halfn lgamma_r(halfn x, private intn *sign) {
  // For negative x, gamma(x) has the sign of sin(pi x).
  floatn wide = widen(x), sine = same_sine(reduce_turns(wide));
  floatn witness = wide > 0 ? wide : sine;
  *sign = (witness < 0) - (witness > 0);
  return lgamma(x);
}
