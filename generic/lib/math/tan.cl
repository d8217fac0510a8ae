//===- tan.cl - Tangent ---------------------------------------------------===//
//
// With x = n pi/2 + r and |r| <= pi/4, tan r = r P(r^2) / Q(r^2). For odd n,
// tan x = -1 / tan r, so one division serves both cases.
//
//===----------------------------------------------------------------------===//

#include "math/kernels/periods.h"
#include "math/kernels/rounding_test.h"
#include <constants/tan.h>

BUILTIN halfn tan(halfn x) {
  periods turns = reduce_radians(widen(x), 0.5f);
  floatn p = polyeval_odd(turns.rest, tan_numerator);
  floatn q = polyeval(turns.rest * turns.rest, tan_denominator);
  intn odd = has_odd_count(turns);
  halfn y = narrow_quotient(odd ? -q : p, odd ? p : q);
  return correct(x, y, tan_exceptional_cases);
}
