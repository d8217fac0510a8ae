//===- convert.h - Widening and narrowing on AMDGCN -----------------------===//
//
/// The back end folds this into v_fma_mix_f32, which is exact.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn widen(halfn x) { return convert_floatn(x); }

/// The fence keeps a last fma from merging with the conversion into
/// v_fma_mixlo_f16, which may round once where the tables expect twice. It also
/// keeps divisions and roots from becoming the approximate half instructions.
INLINE halfn narrow(floatn x) {
  return convert_halfn(llvm_arithmetic_fence(x));
}
