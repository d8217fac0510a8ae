//===- refined_short_divide.h - By Newton ---------------------------------===//
//
// For a target whose exact division is long. A quotient of 14-bit numbers stays
// 2^-39 of its size away from every tie between floats, and one step of
// Newton's method comes closer to it than that.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn fitted_short_divide(floatn a, floatn b) {
  floatn inverse = estimate_recip(b), estimate = a * inverse;
  return fma(fma(-b, estimate, a), inverse, estimate);
}
