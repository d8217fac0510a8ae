//===- native_fused.h - Half fma in hardware ------------------------------===//
//
// Only for a back end with the instruction. The others go through float, and
// round twice.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE halfn fused(halfn a, halfn b, halfn c) { return llvm_fma(a, b, c); }
