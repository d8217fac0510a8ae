//===- asin.cl - Inverse sine ---------------------------------------------===//

#include "math/kernels/arcsine.h"
#include <constants/asin.h>

BUILTIN halfn asin(halfn x) {
  return correct(x, arcsine(x, asin_poly), asin_exceptional_cases);
}
