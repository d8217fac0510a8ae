//===- acospi.cl - acos(x) / pi -------------------------------------------===//

#include "math/kernels/arccosine.h"
#include <tables/acospi.h>

BUILTIN halfn acospi(halfn x) {
  return correct(x, arccosine(x, acospi_poly, acospi_straight_angle),
                 acospi_corrections);
}
