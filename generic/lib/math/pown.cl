//===- pown.cl - x to an integer power ------------------------------------===//

#include "math/kernels/power.h"
#include <tables/pown.h>

BUILTIN halfn pown(halfn x, intn n) {
  twofloat t = multiply(precise_log2(x, pown_log_high, pown_log_low),
                        bounded_exponent(n));
  halfn power = rounded_exp2(t, pown_exp_high, pown_exp_low, pown_gain);
  return choose(convert_shortn(n == 0), 1.0h,
                finish_power(power, x, is_odd(n)));
}
