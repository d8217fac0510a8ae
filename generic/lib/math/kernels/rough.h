//===- rough.h - Estimates with known bounds ------------------------------===//
//
// A target whose hardware has these functions hides this file. It must keep to
// the bounds, in units of ROUGH, and treat zeros, infinities and NaN as C does:
//
//   rough_exp2    5/4, relative, for results from 2^-32 to 2^32
//   rough_log2    1, absolute from 1/2 to 2, and otherwise relative
//   rough_divide  1, relative, and 3/4 for a reciprocal
//   rough_sqrt    1/2, relative
//   rough_rsqrt   1, relative
//
// test/estimates proves the callers for all that these bounds allow. The forms
// below are only about as close, but fixed, and so are proved on every input.
//
//===----------------------------------------------------------------------===//

#pragma once

#include <math/kernels/exp2.h>
#include <math/kernels/log2.h>
#include <tables/rough_exp2.h>
#include <tables/rough_log2.h>

#define ROUGH_IS_HARDWARE false

INLINE floatn rough_exp2(floatn x) {
  return exp2_of_product(at_least(at_most(x, 32.0f), -32.0f), 1.0f,
                         rough_exp2_poly);
}
INLINE floatn rough_log2(floatn x) {
  return logarithm(x, 1.0f, rough_log2_poly);
}
INLINE floatn rough_divide(floatn a, floatn b) { return divide(a, b); }
INLINE floatn rough_sqrt(floatn x) { return sqrt(x); }
INLINE floatn rough_rsqrt(floatn x) { return divide(1.0f, sqrt(x)); }
