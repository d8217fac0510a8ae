//===- convert.h - Widening and narrowing on AMDGCN -----------------------===//
//
/// The back end folds this into v_fma_mix_f32, which is exact.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn widen(halfn x) { return convert_floatn(x); }

/// The empty statement keeps a last fma from merging with the conversion into
/// v_fma_mixlo_f16, which may round once where the constants expect twice, and
/// divisions and roots from becoming approximate half instructions. The back
/// end sees through llvm.canonicalize, and cannot select a fence on a uniform
/// value. The constraint names a register on x86 too, where this code is run.
INLINE halfn narrow(floatn x) {
  unrolled_for (int i = 0; i < WIDTH; ++i) {
    float lane = x[i];
    __asm__("" : "+v"(lane));
    x[i] = lane;
  }
  return convert_halfn(x);
}
