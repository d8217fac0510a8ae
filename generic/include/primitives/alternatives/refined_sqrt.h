//===- refined_sqrt.h - An exact square root from an estimate -------------===//

#pragma once

INLINE floatn sqrt(floatn x) {
  // One step of Newton's method leaves s within an ULP.
  floatn estimate = estimate_sqrt(x);
  floatn slope = 0.5f * estimate_recip(estimate);
  floatn s = fma(fma(-estimate, estimate, x), slope, estimate);

  // Tuckerman's test: s is the nearest float if below * s < x <= s * above.
  floatn below = as_floatn(as_intn(s) - 1);
  floatn above = as_floatn(as_intn(s) + 1);
  floatn nearest = fma(-below, s, x) <= 0 ? below : s;
  nearest = fma(-above, s, x) > 0 ? above : nearest;
  return (x > 0) & (x < INFINITY) ? nearest : estimate;
}
