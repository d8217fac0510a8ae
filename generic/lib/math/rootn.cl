//===- rootn.cl - x^(1/n) -------------------------------------------------===//

#include "math/kernels/power.h"
#include <tables/rootn.h>

BUILTIN halfn rootn(halfn x, intn n) {
  twofloat logarithm = precise_log2(x, rootn_log_high, rootn_log_low);
  // Dividing by zero makes a NaN, as the specification wants for n = 0.
  floatn divisor = bounded_exponent(n);
  twofloat t = quotient(logarithm.high, divisor);
  t.low = fma(logarithm.low, fitted_recip(divisor), t.low);
  halfn root = rounded_exp2(t, rootn_exp_high, rootn_exp_low, rootn_gain);

  shortn odd = is_odd(n);
  return nan_where(less(x, 0.0h) & ~odd, finish_power(root, x, odd));
}
