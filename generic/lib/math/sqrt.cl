//===- sqrt.cl - Square root ----------------------------------------------===//

#include <math/kernels/approx.h>

BUILTIN halfn sqrt(halfn x) {
  // Roots come as near as 2^-25 of their size below a tie, but stay 2^-22.1
  // above one. Lowering them all leaves room for the estimate's error.
  if (APPROX_IS_HARDWARE)
    return narrow(approx_sqrt(widen(x) * (1 - 0x3p-24f)));
  // Rounding a root twice is harmless, as float has over twice half's bits.
  return narrow(sqrt(widen(x)));
}
