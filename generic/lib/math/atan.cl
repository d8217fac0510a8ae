//===- atan.cl - Inverse tangent ------------------------------------------===//

#include "math/kernels/arctangent.h"
#include <tables/atan.h>

BUILTIN halfn atan(halfn x) {
  return correct(x, arctangent(x, atan_numerator, atan_denominator),
                 atan_corrections);
}
