//===- rootn.cl - x^(1/n) -------------------------------------------------===//

#include "math/kernels/power.h"
#include <constants/rootn.h>

BUILTIN halfn rootn(halfn x, intn n) {
  floatn base = widen(x), q = convert_floatn(n);
  // An odd root is defined wherever that of |x| is.
  floatn radicand = as_floatn(as_intn(base) & ~(n << 31));
  if (BINARY_FAST_PATHS) {
    floatn y = nan_where(n == 0, approx_divide(1.0f, q));
    approx_power guess = estimate_power(radicand, y, 0.75f);
    RETURN_IF_CAN_ROUND(
        around(keep_sign_if_odd(guess.value, base, n), guess.error));
  }
  floatn result = nth_root(fabs(base), q, POWER_CONSTANTS(rootn));
  intn undefined = !(radicand >= 0) | (n == 0);
  return narrow(nan_where(undefined, keep_sign_if_odd(result, base, n)));
}
