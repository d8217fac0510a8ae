//===- degrees.cl - Radians to degrees ------------------------------------===//

#include <constants/degrees.h>

BUILTIN halfn degrees(halfn x) {
  return correct(x, narrow(widen(x) * degrees_scale),
                 degrees_exceptional_cases);
}
