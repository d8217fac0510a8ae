//===- rsqrt.cl - 1 / sqrt(x) ---------------------------------------------===//

#include <math/kernels/rough.h>
#include <tables/rsqrt.h>

BUILTIN halfn rsqrt(halfn x) {
  // No result is nearer to a tie than 2^-21.5 of its size.
  if (ROUGH_IS_HARDWARE)
    return narrow(rough_rsqrt(widen(x)));
  return correct(x, narrow(fitted_rsqrt(widen(x))), rsqrt_corrections);
}
