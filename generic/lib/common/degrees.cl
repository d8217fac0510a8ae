//===- degrees.cl - Radians to degrees ------------------------------------===//

#include <tables/degrees.h>

BUILTIN halfn degrees(halfn x) {
  return correct(x, narrow(widen(x) * degrees_scale), degrees_corrections);
}
