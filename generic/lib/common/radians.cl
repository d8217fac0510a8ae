//===- radians.cl - Degrees to radians ------------------------------------===//

#include <constants/radians.h>

BUILTIN halfn radians(halfn x) {
  return correct(x, narrow(widen(x) * radians_scale),
                 radians_exceptional_cases);
}
