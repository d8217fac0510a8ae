//===- candidate.h - The rough steps of a power ---------------------------===//

#pragma once

#include "math/kernels/binary_split.h"
#include "math/kernels/precise_log.h"

/// log(m) / 2 to 18 bits. `p` is the table of take_log. A CPU would stall if it
/// waited for that function's result.
INLINE floatn rough_log(floatn m, table p, UNUSED precise_log known) {
  floatn s = fitted_short_divide(m - 1, m + 1), z = s * s;
  return fma(s * z, fma(z, p.at[1], p.at[0]), s);
}

/// 2^r for |r| <= 1/2, to within 2^-13.
INLINE floatn rough_exp2(floatn r, table p) { return polynomial(r, p); }

/// 2^n for an integer n, or else a float as far beyond half's range.
INLINE floatn exact_exp2(floatn n) {
  return split_product(at_least(at_most(n, 32.0f), -32.0f), 1.0f).power;
}

/// m + gain x, with the second term held to about 2^-16 in size.
INLINE floatn add_bounded(floatn m, floatn x, float gain) {
  return fma(at_least(at_most(x, 0x1p-32f), -0x1p-32f), gain, m);
}
