//===- logarithm.cl - half_log, half_log2 and half_log10 ------------------===//
//
// No GPU's own logarithm would do: their error is absolute, and so too large a
// share of the results near 1.
//
//===----------------------------------------------------------------------===//

#include "half_math/log2.h"
#include <constants/half_log2.h>

BUILTIN floatn half_log2(floatn x) { return estimate_log2(x, half_log2_poly); }
BUILTIN floatn half_log(floatn x) { return half_log2(x) * M_LN2_F; }
BUILTIN floatn half_log10(floatn x) {
  return half_log2(x) * (float)(M_LN2 * M_LOG10E);
}
