//===- PrepareAMDGCN.cpp - Fit a module for the AMDGCN back end -----------===//

#include "finish/Passes.h"
#include "finish/Support.h"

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

/// Where floats are flushed, gfx900's back end multiplies widened halves with
/// v_mad_mix_f32, which flushes subnormal halves too.
static void keepSubnormals(Function &F) {
  if (F.getDenormalMode(APFloat::IEEEsingle()) == DenormalMode::getIEEE())
    return;
  const StringRef Features =
      F.getFnAttribute("target-features").getValueAsString();
  F.addFnAttr(
      "target-features",
      (Features + (Features.empty() ? "" : ",") + "-mad-mix-insts").str());
}

bool PrepareAMDGCNPass::apply(Module &M, ModuleAnalysisManager &) {
  answerCodeObjectVersion(M);
  // All functions or none, since only those of like features are inlined.
  if (any_of(M, usesHalf))
    for (Function &F : M)
      if (!F.isDeclaration())
        keepSubnormals(F);
  return true;
}

} // namespace hb
