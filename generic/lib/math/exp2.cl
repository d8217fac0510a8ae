//===- exp2.cl - 2^x ------------------------------------------------------===//

#include <math/kernels/exp2.h>
#include <tables/exp2.h>

BUILTIN halfn exp2(halfn x) {
  return correct(x, narrow(exponential(x, 1.0f, exp2_kernel)),
                 exp2_corrections);
}
