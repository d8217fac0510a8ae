//===- atan.cl - Inverse tangent ------------------------------------------===//

#include "math/kernels/arctangent.h"
#include <constants/atan.h>

BUILTIN halfn atan(halfn x) {
  return correct(x, arctangent(x, atan_numerator, atan_denominator, atan_limit),
                 atan_exceptional_cases);
}
