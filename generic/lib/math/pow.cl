//===- pow.cl - x^y -------------------------------------------------------===//

#include "math/kernels/power.h"
#include <tables/pow.h>

BUILTIN halfn pow(halfn x, halfn y) {
  halfn power = power_of_size(x, y, POWER_TABLES(pow));

  // The masks are combined as words, which keeps them packed on a GPU.
  halfn distance = distance_to_even(y);
  words odd = as_words(matches(absolute(distance), 1.0h));
  words whole = odd | as_words(is_zero(distance));
  words negative = as_words(less(x, 0.0h)) & ~as_words(matches(x, -INFINITY));
  // A NaN x has counted as infinite, so its power is 1 only for a y of zero.
  words lost = as_words(unordered(x, x)) & ~as_words(matches(power, 1.0h));

  power = xor_sign(power, from_words(as_words(x) & odd));
  return choose(matches(x, 1.0h), 1.0h,
                nan_where((negative & ~whole) | lost, power));
}
