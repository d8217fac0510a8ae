//===- log10.cl - Logarithm to base 10 ------------------------------------===//

#include "math/kernels/bracket.h"
#include <math/kernels/log2.h>
#include <tables/log10.h>

BUILTIN halfn log10(halfn x) {
  if (UNARY_SHORTCUTS)
    RETURN_IF_SETTLED(bracket_logarithm(widen(x), M_LN2 / M_LN10, 0));
  return correct(x, narrow(logarithm(widen(x), log10_scale, log10_kernel)),
                 log10_corrections);
}
