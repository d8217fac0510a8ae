//===- fitted.h - Operations that constants are fitted to -----------------===//

#pragma once

INLINE floatn fitted_divide(floatn a, floatn b) { return divide(a, b); }
INLINE floatn fitted_recip(floatn x) { return divide(1.0f, x); }
INLINE floatn fitted_sqrt(floatn x) { return sqrt(x); }
INLINE floatn fitted_rsqrt(floatn x) { return divide(1.0f, sqrt(x)); }
INLINE floatn fitted_shorten(floatn x) { return round_to_12_bits(x); }
