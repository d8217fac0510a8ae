//===- atan2.cl - The angle of a point ------------------------------------===//

#include "math/kernels/angle.h"
#include <constants/atan2.h>

BUILTIN halfn atan2(halfn y, halfn x) {
  const float eighth = as_float(as_int(M_PI_4_F) & ~3);
  return xor_sign(
      angle(y, x, atan2_poly_high, atan2_poly_low, eighth, M_PI_4 / eighth - 1),
      y);
}
