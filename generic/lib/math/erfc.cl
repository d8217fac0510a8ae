//===- erfc.cl - 1 - erf(x) -----------------------------------------------===//
//
// erfc(a) = 2^(a P(a)) from 0 to 4, where it underflows, and
// erfc(-a) = 2 - erfc(a).
//
//===----------------------------------------------------------------------===//

#include <math/kernels/exp2.h>
#include <tables/erfc.h>

BUILTIN halfn erfc(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), 4.0f);
  floatn tail = exp2_of_product(a, polynomial(a, erfc_poly), erfc_kernel);
  return correct(x, narrow(wide < 0 ? fma(-tail, erfc_one, 2.0f) : tail),
                 erfc_corrections);
}
