//===- exp10.cl - 10^x ----------------------------------------------------===//
//
// 10^x = 2^(x log2 10).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/bracket.h"
#include <math/kernels/exp2.h>
#include <tables/exp10.h>

BUILTIN halfn exp10(halfn x) {
  if (EXPONENTIAL_SHORTCUTS)
    RETURN_IF_SETTLED(bracket_exponential(x, M_LN10 / M_LN2));
  return correct(x, narrow(exponential(x, exp10_scale, exp10_kernel)),
                 exp10_corrections);
}
