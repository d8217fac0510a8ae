//===- clamp.h - Clamping on NVPTX ----------------------------------------===//

#pragma once

#include "ptx.h"

PTX_FLOAT_BINARY(at_least, "max.NaN.f32")
PTX_FLOAT_BINARY(at_most, "min.NaN.f32")
PTX_PAIR_BINARY(at_least, "max.NaN.f16x2")
PTX_PAIR_BINARY(at_most, "min.NaN.f16x2")

INLINE floatn widen_clamped(halfn x, half limit) {
  return widen(at_least(at_most(x, limit), -limit));
}
