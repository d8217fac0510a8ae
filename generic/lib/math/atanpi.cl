//===- atanpi.cl - atan(x) / pi -------------------------------------------===//

#include "math/kernels/arctangent.h"
#include <constants/atanpi.h>

BUILTIN halfn atanpi(halfn x) {
  return correct(
      x, arctangent(x, atanpi_numerator, atanpi_denominator, atanpi_limit),
      atanpi_exceptional_cases);
}
