//===- pown.cl - x^n ------------------------------------------------------===//

#include "math/kernels/power.h"
#include <tables/pown.h>

BUILTIN halfn pown(halfn x, intn n) {
  floatn base = widen(x);
  if (BINARY_SHORTCUTS) {
    // From 2^16 on, every power but that of 1 overflows or underflows.
    rough_power guess =
        estimate_power(n == 0 ? 1.0f : fabs(base),
                       convert_floatn(integer_clamp(n, 1 << 16)), 0);
    RETURN_IF_SETTLED(
        around(keep_sign_if_odd(guess.value, base, n), guess.error));
  }
  floatn result = power(fabs(base), convert_floatn(n), POWER_TABLES(pown));
  result = keep_sign_if_odd(result, base, n);
  return narrow(nan_where((base != base) & (n != 0), result));
}
