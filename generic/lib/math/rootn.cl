//===- rootn.cl - x^(1/n) -------------------------------------------------===//

#include "math/kernels/power.h"
#include <tables/rootn.h>

BUILTIN halfn rootn(halfn x, intn n) {
  floatn base = widen(x);
  floatn result = nth_root(fabs(base), convert_floatn(n), POWER_TABLES(rootn));
  // An odd root is defined wherever that of |x| is.
  floatn radicand = as_floatn(as_intn(base) & ~(n << 31));
  intn undefined = !(radicand >= 0) | (n == 0);
  return narrow(nan_where(undefined, keep_sign_if_odd(result, base, n)));
}
