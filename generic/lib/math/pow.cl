//===- pow.cl - x^y -------------------------------------------------------===//

#include "math/kernels/power.h"
#include <tables/pow.h>

BUILTIN halfn pow(halfn x, halfn y) {
  // The limit is an even integer, and as good as infinity.
  floatn exponent = at_least(at_most(widen(y), 0x1p20f), -0x1p20f);
  twofloat t = multiply(precise_log2(x, pow_log_high, pow_log_low), exponent);
  halfn power = rounded_exp2(t, pow_exp_high, pow_exp_low, pow_gain);

  floatn rounded = exponent + ROUNDER;
  shortn whole = convert_shortn(rounded - ROUNDER == exponent);
  power = finish_power(power, x, whole & is_odd(as_intn(rounded)));
  power = nan_where(less(x, 0.0h) & ~(whole | is_infinite(x)), power);
#if __clang_major__ > 15 && __clang_major__ < 22
  // These releases would turn is_zero into a comparison of halves here, and
  // then do that lane by lane.
  shortn zero = convert_shortn(exponent == 0);
#else
  shortn zero = is_zero(y);
#endif
  return choose(matches(x, 1.0h) | zero, 1.0h, power);
}
