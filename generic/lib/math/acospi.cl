//===- acospi.cl - acos(x) / pi -------------------------------------------===//

#include "math/kernels/arccosine.h"
#include <constants/acospi.h>

BUILTIN halfn acospi(halfn x) {
  return correct(x, arccosine(x, acospi_poly, acospi_straight_angle),
                 acospi_exceptional_cases);
}
