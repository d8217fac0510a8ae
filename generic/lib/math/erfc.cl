//===- erfc.cl - 1 - erf(x) -----------------------------------------------===//
//
// erfc(a) = 2^(a P(a)) from 0 to the limit at which it underflows, and
// erfc(-a) = 2 - erfc(a).
//
//===----------------------------------------------------------------------===//

#include <constants/erfc.h>
#include <math/kernels/exp2.h>

BUILTIN halfn erfc(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), erfc_limit);
  floatn tail = exp2_of_product(a, polyeval(a, erfc_poly), erfc_kernel);
  return correct(x, narrow(wide < 0 ? fma(-tail, erfc_one, 2.0f) : tail),
                 erfc_exceptional_cases);
}
