//===- clamp.h - Clamping on NVPTX ----------------------------------------===//

#pragma once

#include "ptx.h"

PTX_FLOAT_BINARY(at_least, "max.NaN.f32")
PTX_FLOAT_BINARY(at_most, "min.NaN.f32")
PTX_PAIR_BINARY(at_least, "max.NaN.f16x2")
PTX_PAIR_BINARY(at_most, "min.NaN.f16x2")

/// Holds a value to [0, 1], and turns NaN to 0. That comes free with an fma,
/// unlike a minimum and a maximum.
PTX_FLOAT_UNARY(saturate, "cvt.sat.f32.f32")
INLINE floatn at_most_one(floatn x) { return saturate(x); }

INLINE floatn widen_clamped(halfn x, half limit) {
  return widen(at_least(at_most(x, limit), -limit));
}
