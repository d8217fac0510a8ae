//===- pow.cl - x^y -------------------------------------------------------===//

#include "math/kernels/power.h"
#include <constants/pow.h>

BUILTIN halfn pow(halfn x, halfn y) {
  // The masks are combined as words, which keeps them packed on a GPU.
  halfn distance = distance_to_even(y);
  words odd = as_words(matches(absolute(distance), 1.0h));
  words whole = odd | as_words(is_zero(distance));
  words negative = as_words(less(x, 0.0h)) & ~as_words(matches(x, -INFINITY));

  halfn power = power_of_size(x, y, POWER_CONSTANTS(pow));

  // These powers are of size 1 even if the other argument is NaN.
  words one = as_words(matches(absolute(x), 1.0h)) | as_words(is_zero(y));
  power = choose(as_shortn(from_words(one)), 1.0h, power);
  return nan_where((negative & ~whole) | (as_words(unordered(x, y)) & ~one),
                   xor_sign(power, from_words(as_words(x) & odd)));
}
