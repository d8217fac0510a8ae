//===- atan2pi.cl - atan2(y, x) / pi --------------------------------------===//

#include "math/kernels/angle.h"
#include <constants/atan2pi.h>

BUILTIN halfn atan2pi(halfn y, halfn x) {
  return xor_sign(angle(y, x, atan2pi_poly_high, atan2pi_poly_low, 0.25f, 0.0f),
                  y);
}
