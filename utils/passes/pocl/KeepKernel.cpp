//===- KeepKernel.cpp - One kernel of a program ---------------------------===//
//
// A twin is a program of its own, with one kernel. This makes all else
// internal, so that what the kernel does not call can be dropped before any
// work on it.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"

#define DEBUG_TYPE "hb-keep-kernel"

using namespace llvm;

STATISTIC(NumDemoted, "Number of functions that became internal");

namespace hb {

bool KeepKernelPass::apply(Module &M, ModuleAnalysisManager &) {
  const Function *Kept = M.getFunction(Name);
  if (!Kept || !isKernel(*Kept)) {
    M.getContext().emitError("the module has no kernel named " + Name);
    return false;
  }
  for (Function &F : M)
    if (&F != Kept && !F.isDeclaration()) {
      demoteKernel(F);
      ++NumDemoted;
    }
  assert(count_if(M, isKernel) == 1 && "a twin's program has one kernel");
  return true;
}

} // namespace hb
