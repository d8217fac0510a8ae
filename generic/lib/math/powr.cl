//===- powr.cl - exp(y log x) ---------------------------------------------===//

#include "math/kernels/power.h"
#include <constants/pow.h>

BUILTIN halfn powr(halfn x, halfn y) {
  // This is pow, except that it is undefined wherever y log x is.
  words infinite_log = as_words(is_zero(x)) | as_words(is_infinite(x));
  words undefined = as_words(unordered(x, y)) | as_words(less(x, 0.0h)) |
                    (infinite_log & as_words(is_zero(y))) |
                    (as_words(matches(x, 1.0h)) & as_words(is_infinite(y)));
  return nan_where(undefined, power_of_size(x, y, POWER_CONSTANTS(pow)));
}
