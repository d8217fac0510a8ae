//===- exponential.cl - half_exp, half_exp2 and half_exp10 ----------------===//

#include <half_math/exp2.h>

BUILTIN floatn half_exp2(floatn x) { return estimate_exp2(x); }
BUILTIN floatn half_exp(floatn x) { return estimate_exp2(x * M_LOG2E_F); }
BUILTIN floatn half_exp10(floatn x) {
  return estimate_exp2(x * (float)(M_LN10 * M_LOG2E));
}
