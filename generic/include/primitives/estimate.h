//===- estimate.h - Reciprocals and roots to a few ULP --------------------===//

#pragma once

INLINE floatn estimate_divide(floatn a, floatn b) {
  return llvm_approximate_fdiv(a, b);
}
INLINE floatn estimate_recip(floatn x) { return estimate_divide(1.0f, x); }
INLINE floatn estimate_sqrt(floatn x) { return llvm_approximate_sqrt(x); }
INLINE floatn estimate_rsqrt(floatn x) {
  return estimate_recip(estimate_sqrt(x));
}
