//===- back_end.h - What differs between releases of AMDGCN's back end ----===//

#pragma once

/// Whether llvm.sqrt, llvm.exp2 and llvm.log2 on float get code around the
/// instruction, for denormals and for the last bit.
#define BACK_END_REFINES_ESTIMATES (__clang_major__ >= 18)

/// Whether it has packed code for llvm.maximumnum and llvm.minimumnum.
#define BACK_END_HAS_MAXIMUMNUM (__clang_major__ >= 22)

#define DEFAULT_CODE_OBJECT_VERSION (__clang_major__ < 18 ? 400 : 500)
