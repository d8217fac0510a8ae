//===- PrepareAMDGCN.cpp - Fit a module for the AMDGCN back end -----------===//

#include "passes/Passes.h"
#include "passes/Support.h"

using namespace llvm;

namespace hb {

/// The work-item functions ask which layout the implicit arguments have.
static void answerCodeObjectVersion(Module &M) {
  Function *Query = M.getFunction("__hb_code_object_version");
  if (!Query)
    return;
  for (const char *Flag :
       {"amdgpu_code_object_version", "amdhsa_code_object_version"})
    if (auto *Version =
            mdconst::extract_or_null<ConstantInt>(M.getModuleFlag(Flag)))
      for (CallInst *Call : callsOf(*Query))
        replace(*Call, Version);
}

bool PrepareAMDGCNPass::apply(Module &M, ModuleAnalysisManager &) {
  answerCodeObjectVersion(M);
  return true;
}

} // namespace hb
