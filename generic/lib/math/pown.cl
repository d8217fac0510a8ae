//===- pown.cl - x^n ------------------------------------------------------===//

#include "math/kernels/power.h"
#include <constants/pown.h>

BUILTIN halfn pown(halfn x, intn n) {
  floatn base = widen(x);
  if (BINARY_FAST_PATHS) {
    // 2^16 is the least power of two n at which x^n rounds to zero or infinity
    // for every |x| but 1.
    approx_power guess =
        estimate_power(n == 0 ? 1.0f : fabs(base),
                       convert_floatn(integer_clamp(n, 1 << 16)), 0);
    RETURN_IF_CAN_ROUND(
        around(keep_sign_if_odd(guess.value, base, n), guess.error));
  }
  floatn result = power(fabs(base), convert_floatn(n), POWER_CONSTANTS(pown));
  result = keep_sign_if_odd(result, base, n);
  return narrow(nan_where((base != base) & (n != 0), result));
}
