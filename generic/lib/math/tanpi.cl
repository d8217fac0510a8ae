//===- tanpi.cl - tan(pi x) -----------------------------------------------===//
//
// With x = n - r and |r| <= 1/2, tan(pi x) = -r P(r^2) / (1/4 - r^2). As r is
// exact, so are the poles, and the even n at a tie gives them the right signs.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include "math/kernels/rounding_test.h"
#include <constants/tanpi.h>

BUILTIN halfn tanpi(halfn x) {
  floatn wide = widen(x);
  periods turns = reduce_turns(wide);
  floatn r = turns.taken - wide;
  // At an integer, r is +0 and the product -0, so the sum is this zero.
  floatn zero = xor_sign(negate_if_odd(0.0f, turns.count), wide);
  halfn y = narrow_quotient(signed_fma(-r, polyeval(r * r, tanpi_poly), zero),
                            signed_fma(r * r, -tanpi_factor, tanpi_factor / 4));
  return correct(x, y, tanpi_exceptional_cases);
}
