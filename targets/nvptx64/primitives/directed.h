//===- directed.h - Directed narrowing on NVPTX ---------------------------===//

#pragma once

#include "ptx.h"

PTX_PAIR_NARROW(narrow_rtz, "cvt.rz.f16x2.f32")

// The other two modes have no form for pairs.
#define PTX_NARROW(name, instruction)                                          \
  INLINE halfn name(floatn x) {                                                \
    shortn result;                                                             \
    FOR_EACH_LANE (i) {                                                        \
      short lane;                                                              \
      __asm__(instruction " %0, %1;" : "=h"(lane) : "f"(x[i]));                \
      result[i] = lane;                                                        \
    }                                                                          \
    return as_halfn(result);                                                   \
  }

PTX_NARROW(narrow_rtp, "cvt.rp.f16.f32")
PTX_NARROW(narrow_rtn, "cvt.rm.f16.f32")
