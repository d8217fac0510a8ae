//===- log.cl - Natural logarithm -----------------------------------------===//
//
// With x = 2^e (1 + f) and 1 + f between sqrt(1/2) and sqrt(2),
// log x = e log 2 + f P(f).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/bracket.h"
#include <math/kernels/log2.h>
#include <tables/log.h>

BUILTIN halfn log(halfn x) {
  if (UNARY_SHORTCUTS)
    RETURN_IF_SETTLED(bracket_logarithm(widen(x), M_LN2_F, 0));
  return correct(x, narrow(logarithm(widen(x), log_scale, log_kernel)),
                 log_corrections);
}
