//===- rsqrt.cl - 1 / sqrt(x) ---------------------------------------------===//

#include <constants/rsqrt.h>
#include <math/kernels/approx.h>

BUILTIN halfn rsqrt(halfn x) {
  // No result is nearer to a tie than 2^-21.5 of its size.
  if (APPROX_IS_HARDWARE)
    return narrow(approx_rsqrt(widen(x)));
  return correct(x, narrow(fitted_rsqrt(widen(x))), rsqrt_exceptional_cases);
}
