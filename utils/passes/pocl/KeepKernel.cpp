//===- KeepKernel.cpp - One kernel of a program ---------------------------===//
//
// A twin is a program of its own, with one kernel. This makes all else
// internal, so that what the kernel does not call can be dropped before any
// work on it.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

using namespace llvm;

namespace hb {

bool KeepKernelPass::apply(Module &M, ModuleAnalysisManager &) {
  const Function *Kept = M.getFunction(Name);
  if (!Kept || !isKernel(*Kept)) {
    M.getContext().emitError("the module has no kernel named " + Name);
    return false;
  }
  for (Function &F : M)
    if (&F != Kept && !F.isDeclaration())
      demoteKernel(F);
  return true;
}

} // namespace hb
