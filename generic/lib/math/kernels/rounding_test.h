//===- rounding_test.h - Fast paths, and the test of their rounding -------===//
//
// A fast path encloses the result in an interval. If both ends round to the
// same half, so does the result. Only a vector with a lane that fails this
// test, by lying too near a tie, goes on to the accurate path.
//
// This is Ziv's strategy: "Fast evaluation of elementary mathematical functions
// with correctly rounded last bit", ACM TOMS 17(3), 1991.
//
// Each rounding of a float counts for APPROX_UNIT / 4, that of the ends
// included.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/constants.h"
#include <math/kernels/approx.h>

/// The unit of the error bounds: two ULP of a float, at most.
#define APPROX_UNIT 0x1p-22f

typedef struct {
  halfn low, high;
} interval;

/// The rounding test. NaN at both ends passes.
INLINE bool can_round(interval b) {
#if WIDTH == 2
  return as_words(b.low) == as_words(b.high);
#else
  return __builtin_reduce_or(as_words(b.low) != as_words(b.high)) == 0;
#endif
}

#define RETURN_IF_CAN_ROUND(estimate)                                          \
  do {                                                                         \
    interval ends = estimate;                                                  \
    if (__builtin_expect(can_round(ends), true))                               \
      return ends.low;                                                         \
  } while (false)

/// y, give or take a finite relative error. Infinities and -0 never pass.
INLINE interval around(floatn y, floatn error) {
  return (interval){narrow_loosely(fma(y, -error, y)),
                    narrow_loosely(fma(y, error, y))};
}

/// base + term, where the term is off by about `error` APPROX_UNIT of its size.
/// This is no bound. It is the least multiple of 1/2 with which no input passes
/// the test wrongly, for any estimates that test/estimates tries.
INLINE interval around_sum(floatn base, floatn term, float error) {
  return (interval){narrow(fma(term, 1 - error * APPROX_UNIT, base)),
                    narrow(fma(term, 1 + error * APPROX_UNIT, base))};
}

/// The error of approx_exp2(t), where t is off by `slope` APPROX_UNIT times
/// `size` at most. The limit only comes into play far beyond half's range.
INLINE floatn error_of_exp2(floatn size, float slope) {
  return at_most_one(
      fma(size, 1.02f * M_LN2_F * slope * APPROX_UNIT, 1.5f * APPROX_UNIT));
}

/// 2^(x scale), for the scale log2(e) or log2(10).
INLINE interval enclose_exponential(halfn x, float scale) {
  floatn t = widen(x) * scale;
  return around(approx_exp2(t), error_of_exp2(fabs(t), 0.35f));
}

/// scale log2(x), where x may be off by `excess` APPROX_UNIT of its size.
INLINE interval enclose_logarithm(floatn x, float scale, float excess) {
  floatn y = approx_log2(x);
  floatn error = fma(fabs(y), (scale == 1 ? 1.25f : 1.5f) * APPROX_UNIT * scale,
                     (1 + M_LOG2E_F * excess) * APPROX_UNIT * scale);
  return (interval){narrow_loosely(fma(y, scale, -error)),
                    narrow_loosely(fma(y, scale, error))};
}

/// narrow(fitted_divide(a, b)).
INLINE halfn narrow_quotient(floatn a, floatn b) {
  if (UNARY_FAST_PATHS)
    RETURN_IF_CAN_ROUND(around(approx_divide(a, b), 1.5f * APPROX_UNIT));
  return narrow(fitted_divide(a, b));
}

/// x P(x^2) / Q(x^2), narrowed.
INLINE halfn odd_rational(floatn x, polynomial p, polynomial q) {
  return narrow_quotient(polyeval_odd(x, p), polyeval(x * x, q));
}
