//===- divide.h - Division on SPIR-V --------------------------------------===//
//
// OpenCL allows the device's own an error of 2.5 ULP.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn divide(floatn a, floatn b) {
  // One step of Newton's method leaves q within an ULP.
  floatn inverse = estimate_recip(b);
  floatn estimate = a * inverse;
  floatn q = fma(fma(-b, estimate, a), inverse, estimate);

  // The quotient lies between q and the neighbour that the remainder points to.
  // The remainders of both are exact, and the smaller marks the nearer.
  floatn remainder = fma(-b, q, a);
  intn inward = (as_intn(remainder) ^ as_intn(a)) >> 31;
  floatn neighbour = as_floatn(as_intn(q) + (inward | 1));
  q = fabs(fma(-b, neighbour, a)) < fabs(remainder) ? neighbour : q;
  return (estimate != 0) & (fabs(estimate) < INFINITY) ? q : estimate;
}
