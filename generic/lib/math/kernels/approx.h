//===- approx.h - Estimates with known bounds -----------------------------===//
//
// A target whose hardware has these functions hides this file. It must keep to
// the bounds, in units of APPROX_UNIT, and treat zeros, infinities and NaN as C
// does:
//
//   approx_exp2    5/4, relative, for results from 2^-32 to 2^32
//   approx_log2    1, absolute from 1/2 to 2, and otherwise relative
//   approx_divide  1, relative, and 3/4 for a reciprocal
//   approx_sqrt    1/2, relative
//   approx_rsqrt   1, relative
//
// test/estimates proves the callers for all that these bounds allow. The forms
// below are only about as close, but fixed, and so are proved on every input.
//
//===----------------------------------------------------------------------===//

#pragma once

#include <constants/approx_exp2.h>
#include <constants/approx_log2.h>
#include <math/kernels/exp2.h>
#include <math/kernels/log2.h>

#define APPROX_IS_HARDWARE false

INLINE floatn approx_exp2(floatn x) {
  return exp2_of_product(at_least(at_most(x, 32.0f), -32.0f), 1.0f,
                         approx_exp2_poly);
}
INLINE floatn approx_log2(floatn x) {
  return logarithm(x, 1.0f, approx_log2_poly);
}
INLINE floatn approx_divide(floatn a, floatn b) { return divide(a, b); }
INLINE floatn approx_sqrt(floatn x) { return sqrt(x); }
INLINE floatn approx_rsqrt(floatn x) { return divide(1.0f, sqrt(x)); }
