//===- DefineInline.cpp - Keep the bodies of inline functions -------------===//
//
// In C, a function that is only ever declared inline has no symbol, and a call
// that is not inlined fails to link. OpenCL's drivers define it, and kernels
// count on that.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"

#define DEBUG_TYPE "hb-define-inline"

using namespace llvm;

STATISTIC(NumInlineDefined, "Number of inline functions that got a definition");

namespace hb {

bool DefineInlinePass::apply(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &F : M)
    if (F.hasAvailableExternallyLinkage()) {
      assert(!F.isDeclaration() && "this linkage comes with a body");
      F.setLinkage(GlobalValue::InternalLinkage);
      ++NumInlineDefined;
      Changed = true;
    }
  return Changed;
}

} // namespace hb
