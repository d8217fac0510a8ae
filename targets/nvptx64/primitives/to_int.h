//===- to_int.h - Half to int on NVPTX ------------------------------------===//
//
// cvt rounds in any mode, saturates, and gives 0 for NaN.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "ptx.h"

#define DEFINE_TO_INT(mode, instruction)                                       \
  PTX_LANES(int, to_int_sat##mode, shortn, instruction, "=r", "h")             \
  INLINE intn to_int_sat##mode(halfn x) {                                      \
    return to_int_sat##mode(as_shortn(x));                                     \
  }                                                                            \
  INLINE intn to_int##mode(halfn x) { return to_int_sat##mode(x); }

DEFINE_TO_INT(_rtz, "cvt.rzi.s32.f16")
DEFINE_TO_INT(_rte, "cvt.rni.s32.f16")
DEFINE_TO_INT(_rtp, "cvt.rpi.s32.f16")
DEFINE_TO_INT(_rtn, "cvt.rmi.s32.f16")
