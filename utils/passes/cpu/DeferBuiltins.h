//===- DeferBuiltins.h - Builtins that wait for the vectorizers -----------===//

#ifndef HB_PASSES_CPU_DEFERBUILTINS_H
#define HB_PASSES_CPU_DEFERBUILTINS_H

#include "llvm/IR/Instructions.h"

namespace hb {

/// Replaces the calls of the lane-wise builtins whose names are \p Wanted. The
/// new calls have plain types, and as many lanes in each operand.
bool deferBuiltins(llvm::Module &M,
                   llvm::function_ref<bool(llvm::StringRef)> Wanted);

/// The same for the builtins that branch or read a table in \p Library, when
/// they are given a whole register.
void deferWideForms(llvm::Module &M, llvm::Module &Library);

/// Turns them into calls of the library again.
bool callDeferredBuiltins(llvm::Module &M);

/// The builtin that \p Call stands for; empty if it is any other call.
llvm::StringRef deferredName(const llvm::CallInst &Call);
inline bool isDeferred(const llvm::CallInst &Call) {
  return !deferredName(Call).empty();
}

/// Whether the builtin \p Name takes a polynomial or a table.
bool isTranscendental(llvm::StringRef Name);

/// What stands for the same builtin as \p Call, on \p Lanes lanes.
llvm::Function *deferredForm(llvm::CallInst &Call, unsigned Lanes);

} // namespace hb

#endif // HB_PASSES_CPU_DEFERBUILTINS_H
