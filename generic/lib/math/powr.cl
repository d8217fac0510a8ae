//===- powr.cl - exp(y log x) ---------------------------------------------===//

#include "math/kernels/power.h"
#include <tables/pow.h>

BUILTIN halfn powr(halfn x, halfn y) {
  // This is pow, except that it is undefined wherever y log x is.
  floatn exponent = at_least(at_most(widen(y), 0x1p20f), -0x1p20f);
  twofloat t = multiply(precise_log2(x, pow_log_high, pow_log_low), exponent);
  halfn power = rounded_exp2(t, pow_exp_high, pow_exp_low, pow_gain);

  shortn infinite_log = is_zero(x) | is_infinite(x);
  shortn undefined = ~less_equal(0.0h, x) | (infinite_log & is_zero(y)) |
                     (matches(x, 1.0h) & is_infinite(y));
  return nan_where(undefined, power);
}
