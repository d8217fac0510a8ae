//===- asinpi.cl - asin(x) / pi -------------------------------------------===//

#include "math/kernels/arcsine.h"
#include <constants/asinpi.h>

BUILTIN halfn asinpi(halfn x) {
  return correct(x, arcsine(x, asinpi_poly), asinpi_exceptional_cases);
}
