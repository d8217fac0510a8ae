//===- log10.cl - Logarithm to base 10 ------------------------------------===//

#include <math/kernels/log2.h>
#include <tables/log10.h>

BUILTIN halfn log10(halfn x) {
  return correct(x, narrow(logarithm(widen(x), log10_scale, log10_kernel)),
                 log10_corrections);
}
