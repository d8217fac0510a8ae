//===- stored.h - Narrowing for vstore_half on NVPTX ----------------------===//
//
// A conversion to a pair needs sm_80. The assembler makes one of two
// neighbouring conversions where the card has it.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "ptx.h"

#define DEFINE_FOR_STORE(mode, rounding)                                       \
  PTX_NARROW(for_store##mode, floatn, "cvt." rounding ".f16.f32", "f")         \
  INLINE halfn for_store##mode(doublen x) { return narrow##mode(x); }

DEFINE_FOR_STORE(, "rn")
DEFINE_FOR_STORE(_rtz, "rz")
DEFINE_FOR_STORE(_rtp, "rp")
DEFINE_FOR_STORE(_rtn, "rm")
#define for_store_rte for_store

#define NARROW_FOR_STORE(mode) for_store##mode
