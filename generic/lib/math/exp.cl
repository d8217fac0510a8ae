//===- exp.cl - e^x -------------------------------------------------------===//
//
// e^x = 2^(x log2 e) = 2^n 2^r, where n is the integer nearest to x log2 e. A
// polynomial gives 2^r, and n goes into the exponent. Overflow and underflow
// are left to the narrowing.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/bracket.h"
#include <math/kernels/exp2.h>
#include <tables/exp.h>

BUILTIN halfn exp(halfn x) {
  if (EXPONENTIAL_SHORTCUTS)
    RETURN_IF_SETTLED(bracket_exponential(x, M_LOG2E_F));
  return correct(x, narrow(exponential(x, exp_scale, exp_kernel)),
                 exp_corrections);
}
