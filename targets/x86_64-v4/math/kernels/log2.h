//===- log2.h - A logarithm's special cases, by vfixupimmps ---------------===//

#pragma once

#if WIDTH == 16
#define logarithm portable_logarithm
#include_next <math/kernels/log2.h>
#undef logarithm

#include "embedded_rounding.h"

INLINE floatn logarithm(floatn x, float scale, polynomial p) {
  // A digit for each class of x. From the right: the two NaNs stay NaN, zero
  // gives -FLT_MAX, 1 is ordinary, -infinity gives NaN, infinity FLT_MAX, a
  // negative x NaN, and a positive one is ordinary.
  const intn responses = 0x03e30f22;
  // The portable form has a tiny addend too, which decides ties between floats.
  floatn term =
      __builtin_ia32_fixupimmps512_mask(scaled_exponent(x, scale, 0x1p-72f), x,
                                        responses, 0, 0xffff, ROUND_AS_SET);
  return add_log_of_significand(term, x, p);
}
#else
#include_next <math/kernels/log2.h>
#endif
