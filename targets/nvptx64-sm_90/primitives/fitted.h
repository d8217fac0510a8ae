//===- fitted.h - Division and roots on the special-function unit ---------===//

#pragma once

#include "ptx.h"

/// With a rounding mode, no later step may fuse this with an addition.
PTX_FLOAT_BINARY(unfused_product, "mul.rn.f32")

INLINE floatn fitted_recip(floatn x) { return estimate_recip(x); }
INLINE floatn fitted_sqrt(floatn x) { return estimate_sqrt(x); }
INLINE floatn fitted_rsqrt(floatn x) { return estimate_rsqrt(x); }

INLINE floatn fitted_divide(floatn a, floatn b) {
  return unfused_product(a, estimate_recip(b));
}

/// Veltkamp's splitting. Integer instructions run at half the rate of these.
INLINE floatn fitted_shorten(floatn x) {
  return fma(x, -0x1p12f, fma(x, 0x1p12f, x));
}
