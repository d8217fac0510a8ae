//===- cosh.cl - Hyperbolic cosine ----------------------------------------===//
//
// cosh x = (e^x + e^-x) / 2.
//
//===----------------------------------------------------------------------===//

#include <math/kernels/exp2.h>
#include <tables/cosh.h>

BUILTIN halfn cosh(halfn x) {
  floatn e = exp2_of_product(at_most(widen(clear_sign(x)), 12.0f), cosh_scale,
                             cosh_kernel);
  return correct(x, narrow(fma(e, 0.5f, fitted_divide(0.5f, e))),
                 cosh_corrections);
}
