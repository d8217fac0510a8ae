//===- PlainCalls.cpp - Kernels as ordinary functions ---------------------===//
//
// A CPU has no kernels, and the AArch64 back end aborts on one.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

using namespace llvm;

namespace hb {

bool PlainCallsPass::apply(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &F : M) {
    if (F.getCallingConv() != CallingConv::SPIR_KERNEL &&
        F.getCallingConv() != CallingConv::SPIR_FUNC)
      continue;
    F.setCallingConv(CallingConv::C);
    for (CallInst *Call : callsOf(F))
      Call->setCallingConv(CallingConv::C);
    Changed = true;
  }
  return Changed;
}

} // namespace hb
