//===- PlainCalls.cpp - Kernels as ordinary functions ---------------------===//
//
// A CPU has no kernels, and the AArch64 back end aborts on one.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"

#define DEBUG_TYPE "hb-plain-calls"

using namespace llvm;

STATISTIC(NumPlain, "Number of functions that lost SPIR's calling convention");

namespace hb {

bool PlainCallsPass::apply(Module &M, ModuleAnalysisManager &) {
  assert(isCPU(tripleOf(M)) && "any other target needs to know its kernels");
  bool Changed = false;
  for (Function &F : M) {
    if (F.getCallingConv() != CallingConv::SPIR_KERNEL &&
        F.getCallingConv() != CallingConv::SPIR_FUNC)
      continue;
    F.setCallingConv(CallingConv::C);
    ++NumPlain;
    for (CallInst *Call : callsOf(F))
      Call->setCallingConv(CallingConv::C);
    Changed = true;
  }
  return Changed;
}

} // namespace hb
