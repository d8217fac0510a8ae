//===- log2.cl - Logarithm to base 2 --------------------------------------===//

#include "math/kernels/bracket.h"
#include <math/kernels/log2.h>
#include <tables/log2.h>

BUILTIN halfn log2(halfn x) {
  if (UNARY_SHORTCUTS)
    RETURN_IF_SETTLED(bracket_logarithm(widen(x), 1, 0));
  return correct(x, narrow(logarithm(widen(x), 1.0f, log2_kernel)),
                 log2_corrections);
}
