//===- DeferBuiltins.h - Builtins that wait for the vectorizers -----------===//

#ifndef HB_FINISH_DEFERBUILTINS_H
#define HB_FINISH_DEFERBUILTINS_H

#include "llvm/IR/Instructions.h"

namespace hb {

/// Whether \p Call stands for a builtin that is yet to be linked.
bool isDeferred(const llvm::CallInst &Call);

/// What stands for the same builtin as that call, \p Lanes times as wide.
llvm::Function *deferredForm(llvm::CallInst &Call, unsigned Lanes);

} // namespace hb

#endif // HB_FINISH_DEFERBUILTINS_H
