//===- atanpi.cl - atan(x) / pi -------------------------------------------===//

#include "math/kernels/arctangent.h"
#include <tables/atanpi.h>

BUILTIN halfn atanpi(halfn x) {
  return correct(x, arctangent(x, atanpi_poly, atanpi_right_angle),
                 atanpi_corrections);
}
