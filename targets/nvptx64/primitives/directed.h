//===- directed.h - Directed narrowing on NVPTX ---------------------------===//

#pragma once

#include "ptx.h"

PTX_PAIR_NARROW(narrow_rtz, "cvt.rz.f16x2.f32")

// The other two modes have no form for pairs.
PTX_NARROW(narrow_rtp, floatn, "cvt.rp.f16.f32", "f")
PTX_NARROW(narrow_rtn, floatn, "cvt.rm.f16.f32", "f")
