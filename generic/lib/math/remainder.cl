//===- remainder.cl - The remainder of a rounding division ----------------===//

#include <math/kernels/remainder.h>

BUILTIN halfn remainder(halfn x, halfn y) {
  return xor_sign(narrow(divide_to_nearest(x, y).remainder), x);
}
