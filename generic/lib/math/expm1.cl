//===- expm1.cl - e^x - 1 -------------------------------------------------===//
//
// With x log2 e = n + r and 2^r = 1 + r P(r),
//
//   e^x - 1 = 2^n r P(r) - (1 - 2^n),
//
// which for small x has n = 0, and nothing to cancel.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/binary_split.h"
#include <constants/expm1.h>

BUILTIN halfn expm1(halfn x) {
  // 12 is the least integer whose result overflows. That of -12 rounds to -1.
  binary_split t = split_product(widen_clamped(x, 12.0h), expm1_scale);
  floatn y = signed_fma(t.power * t.fraction, polyeval(t.fraction, expm1_poly),
                        -(1 - t.power));
  return correct(x, narrow(y), expm1_exceptional_cases);
}
