//===- powr.cl - half_powr ------------------------------------------------===//
//
// y log2 x reaches 128, so the logarithm needs seven more bits than half_log2
// has. The product is NaN in just the cases where powr is undefined.
//
//===----------------------------------------------------------------------===//

#include "half_math/log2.h"
#include <constants/half_powr.h>
#include <half_math/exp2.h>

BUILTIN floatn half_powr(floatn x, floatn y) {
  return estimate_exp2(y * estimate_log2(x, half_powr_poly));
}
