//===- hyperbolic.h - What sinh and cosh share ----------------------------===//
//
// With x = (n + r) log 2, the addition theorems give
//
//   sinh x = (2^n - 2^-n) C + (2^n + 2^-n) r S,
//   cosh x = (2^n + 2^-n) C + (2^n - 2^-n) r S,
//
// where C = cosh(r log 2) / 2 and S = sinh(r log 2) / 2r are polynomials in
// r^2. For small x, n is 0 and nothing cancels.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/binary_split.h"
#include "math/kernels/constants.h"

typedef struct {
  floatn sum, difference; ///< 2^n + 2^-n, and 2^n - 2^-n.
  floatn r;
} hyperbolic_split;

INLINE hyperbolic_split split_hyperbolic(halfn x, float scale) {
  // 12 is the least integer at which sinh and cosh overflow.
  binary_split t = split_product(widen_clamped(x, 12.0h), scale);
  floatn inverse = as_floatn(as_int(0x1p127f) - as_intn(t.power));
  // A difference of -0 keeps the sign of sinh(-0).
  return (hyperbolic_split){t.power + inverse, -(inverse - t.power),
                            t.fraction};
}

/// a C + b r S.
INLINE halfn hyperbolic_sum(floatn a, floatn b, floatn r, polynomial c,
                            polynomial s) {
  return narrow(signed_fma(a, polyeval(r * r, c), b * r * polyeval(r * r, s)));
}
