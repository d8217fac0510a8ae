//===- bracket.h - An estimate, and a test of its rounding ----------------===//
//
// If both ends of an interval round to the same half, so does the result that
// lies within. Only a vector with a lane too near a tie needs the exact code.
// This is Ziv's strategy: "Fast evaluation of elementary mathematical functions
// with correctly rounded last bit", ACM TOMS 17(3), 1991.
//
// Each rounding of a float counts for ROUGH / 4, that of the ends included.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/table.h"
#include <math/kernels/rough.h>

/// Two ULP of a float, at most.
#define ROUGH 0x1p-22f

typedef struct {
  halfn low, high;
} bracket;

/// NaN at both ends counts as settled.
INLINE bool is_settled(bracket b) {
#if WIDTH == 2
  return as_words(b.low) == as_words(b.high);
#else
  return __builtin_reduce_or(as_words(b.low) != as_words(b.high)) == 0;
#endif
}

#define RETURN_IF_SETTLED(estimate)                                            \
  do {                                                                         \
    bracket ends = estimate;                                                   \
    if (__builtin_expect(is_settled(ends), true))                              \
      return ends.low;                                                         \
  } while (false)

/// y, give or take a finite relative error. Infinities and -0 never settle.
INLINE bracket around(floatn y, floatn error) {
  return (bracket){narrow_loosely(fma(y, -error, y)),
                   narrow_loosely(fma(y, error, y))};
}

/// The error of rough_exp2(t), where t is off by `slope` ROUGH times `size` at
/// most. The limit only comes into play far beyond half's range.
INLINE floatn error_of_exp2(floatn size, float slope) {
  return at_most_one(fma(size, 1.02f * M_LN2_F * slope * ROUGH, 1.5f * ROUGH));
}

/// 2^(x scale), for the scale log2(e) or log2(10).
INLINE bracket bracket_exponential(halfn x, float scale) {
  floatn t = widen(x) * scale;
  return around(rough_exp2(t), error_of_exp2(fabs(t), 0.35f));
}

/// scale log2(x), where x may be off by `excess` ROUGH of its size.
INLINE bracket bracket_logarithm(floatn x, float scale, float excess) {
  floatn y = rough_log2(x);
  floatn error = fma(fabs(y), (scale == 1 ? 1.25f : 1.5f) * ROUGH * scale,
                     (1 + M_LOG2E_F * excess) * ROUGH * scale);
  return (bracket){narrow_loosely(fma(y, scale, -error)),
                   narrow_loosely(fma(y, scale, error))};
}

/// narrow(fitted_divide(a, b)).
INLINE halfn narrow_quotient(floatn a, floatn b) {
  if (UNARY_SHORTCUTS)
    RETURN_IF_SETTLED(around(rough_divide(a, b), 1.5f * ROUGH));
  return narrow(fitted_divide(a, b));
}

/// x P(x^2) / Q(x^2), narrowed.
INLINE halfn odd_rational(floatn x, table p, table q) {
  return narrow_quotient(odd_polynomial(x, p), polynomial(x * x, q));
}
