//===- exp2.cl - 2^x ------------------------------------------------------===//

#include "math/kernels/bracket.h"
#include <math/kernels/exp2.h>
#include <tables/exp2.h>

BUILTIN halfn exp2(halfn x) {
  if (UNARY_SHORTCUTS)
    RETURN_IF_SETTLED(around(rough_exp2(widen(x)), 1.5f * ROUGH));
  return correct(x, narrow(exponential(x, 1.0f, exp2_kernel)),
                 exp2_corrections);
}
