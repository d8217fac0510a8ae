//===- native_round_half.h - Rounding a half in hardware ------------------===//

#pragma once

INLINE halfn whole_rte(halfn x) { return llvm_rint(x); }
INLINE halfn whole_rtz(halfn x) { return llvm_trunc(x); }
INLINE halfn whole_rtp(halfn x) { return llvm_ceil(x); }
INLINE halfn whole_rtn(halfn x) { return llvm_floor(x); }
