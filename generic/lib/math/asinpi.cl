//===- asinpi.cl - asin(x) / pi -------------------------------------------===//

#include "math/kernels/arcsine.h"
#include <tables/asinpi.h>

BUILTIN halfn asinpi(halfn x) {
  return correct(x, arcsine(x, asinpi_poly), asinpi_corrections);
}
