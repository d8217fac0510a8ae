//===- signed_fma.h - The sign of a zero on SPIR-V ------------------------===//
//
// A driver's fma may be software that takes shortcuts. Mesa's returns the
// product if the addend is zero, which makes -0 of fma(+0, -3, +0).
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn signed_fma(floatn a, floatn b, floatn c) {
  floatn sum = fma(a, b, c);
  // An exact zero is negative only if both terms are.
  intn zero = (as_intn(a) ^ as_intn(b)) & as_intn(c) & INT_MIN;
  return as_floatn(sum == 0 ? zero : as_intn(sum));
}
