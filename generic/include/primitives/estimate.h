//===- estimate.h - Reciprocals and roots to a few ULP --------------------===//

#pragma once

INLINE floatn estimate_recip(floatn x) {
  return llvm_approximate_fdiv((floatn)1, x);
}
INLINE floatn estimate_sqrt(floatn x) { return llvm_approximate_sqrt(x); }
INLINE floatn estimate_rsqrt(floatn x) {
  return estimate_recip(estimate_sqrt(x));
}
