//===- exp2.h - 2^x to 8192 ULP -------------------------------------------===//

#pragma once

#include <constants/half_exp2.h>

/// Results below FLT_MIN are flushed to zero.
INLINE floatn estimate_exp2(floatn x) {
  // At these limits, power_of_two gives zero and infinity.
  x = at_least(at_most(x, 128.0f), -127.0f);
  floatn n = floor(x), r = x - n;
  return fma(r, polyeval(r, half_exp2_poly), 1.0f) *
         power_of_two(as_intn(n + ROUNDER));
}
