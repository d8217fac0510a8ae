//===- arcsine.h - asin in any unit ---------------------------------------===//
//
// An angle over its sine is a smooth function of its cosine, so
//
//   asin x = x P(sqrt(1 - x^2))
//
// holds over the whole domain, for either sign.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/rounding_test.h"

/// The terms of degree `first`, `first` + 2 and so on, divided by x^first.
INLINE floatn alternate_terms(int first, floatn square, polynomial c) {
  int last = c.size - 1 - (c.size - 1 - first) % 2;
  floatn sum = c.at[last];
  unrolled_for (int i = last - 2; i >= first; i -= 2)
    sum = fma(sum, square, c.at[i]);
  return sum;
}

INLINE halfn arcsine(halfn x, polynomial p) {
  floatn sine = widen(x), square = fma(-sine, sine, 1.0f);
  // The even and the odd terms are summed while the root is taken.
  floatn even = alternate_terms(0, square, p),
         odd = alternate_terms(1, square, p);
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(around(sine * fma(approx_sqrt(square), odd, even),
                               1.75f * APPROX_UNIT));
  return narrow(sine * fma(fitted_sqrt(square), odd, even));
}
