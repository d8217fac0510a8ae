//===- PrepareAMDGCN.cpp - Fit a module for the AMDGCN back end -----------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"

#define DEBUG_TYPE "hb-prepare-amdgcn"

using namespace llvm;

STATISTIC(NumVersionQueries,
          "Number of queries of the code object's version that were answered");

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
      for (CallInst *Call : callsOf(*Query)) {
        assert(Call->getType() == Version->getType() &&
               "the runtime declares the query with the flag's type");
        replace(*Call, Version);
        ++NumVersionQueries;
      }
}

bool PrepareAMDGCNPass::apply(Module &M, ModuleAnalysisManager &) {
  answerCodeObjectVersion(M);
  return true;
}

} // namespace hb
