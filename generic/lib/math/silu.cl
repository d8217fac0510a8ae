//===- silu.cl - The sigmoid linear unit ----------------------------------===//
//
// silu x = x / (1 + e^-x) = max(x, 0) - |x| / (1 + e^|x|).
//
//===----------------------------------------------------------------------===//

#include "math/kernels/rectifier.h"
#include <constants/silu.h>

BUILTIN halfn hb_silu(halfn x) {
  floatn wide = widen(x), a = at_most(fabs(wide), silu_limit);
  floatn power = exp2_of_product(a, silu_scale, silu_kernel);
  halfn y = narrow_less_quotient(rectify(wide), a, silu_one + power);
  return correct(x, y, silu_exceptional_cases);
}
