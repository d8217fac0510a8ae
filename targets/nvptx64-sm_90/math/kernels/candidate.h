//===- candidate.h - The rough steps on Hopper ----------------------------===//
//
// A GPU hides latency with other threads, so the fewest instructions win.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/precise_log.h"
#include <math/kernels/exp2.h>

PTX_FLOAT_UNARY(saturate, "cvt.sat.f32.f32")

INLINE floatn rough_log(UNUSED floatn m, UNUSED table p, precise_log known) {
  return known.high + low_part(known);
}

INLINE floatn rough_exp2(floatn r, UNUSED table p) { return hardware_exp2(r); }
INLINE floatn exact_exp2(floatn n) { return hardware_exp2(n); }

/// Saturating to [0, 1] comes free with an fma, unlike a minimum and a maximum.
INLINE floatn add_bounded(floatn m, floatn x, float gain) {
  const float range = 0x1p-15f;
  return fma(saturate(fma(x, gain / range, 0.5f)), range, m - range / 2);
}
