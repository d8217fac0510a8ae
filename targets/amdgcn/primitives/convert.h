//===- convert.h - Widening and narrowing on AMDGCN -----------------------===//
//
/// The back end folds this into v_fma_mix_f32, which is exact.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn widen(halfn x) { return convert_floatn(x); }

/// Canonicalizing emits nothing. It keeps a last fma from merging with the
/// conversion into v_fma_mixlo_f16, which may round once where the tables
/// expect twice, and divisions and roots from becoming approximate half
/// instructions. A fence would too, but the back end cannot select one on a
/// uniform value.
INLINE halfn narrow(floatn x) { return convert_halfn(llvm_canonicalize(x)); }
