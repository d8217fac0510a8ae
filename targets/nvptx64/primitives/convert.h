//===- convert.h - Widening and narrowing on NVPTX ------------------------===//

#pragma once

#include "ptx.h"

INLINE floatn widen(halfn x) { return convert_floatn(x); }
PTX_PAIR_NARROW(narrow, "cvt.rn.f16x2.f32")
