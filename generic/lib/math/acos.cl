//===- acos.cl - Inverse cosine -------------------------------------------===//

#include "math/kernels/arccosine.h"
#include <constants/acos.h>

BUILTIN halfn acos(halfn x) {
  return correct(x, arccosine(x, acos_poly, acos_straight_angle),
                 acos_exceptional_cases);
}
