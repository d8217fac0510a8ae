//===- pown.cl - x^n ------------------------------------------------------===//

#include "math/kernels/power.h"
#include <tables/pown.h>

BUILTIN halfn pown(halfn x, intn n) {
  floatn base = widen(x);
  floatn result = power(fabs(base), convert_floatn(n), POWER_TABLES(pown));
  result = keep_sign_if_odd(result, base, n);
  return narrow(nan_where((base != base) & (n != 0), result));
}
