//===- KeepSubnormals.cpp - Flush floats at most, never halves ------------===//
//
// OpenCL and CUDA have options that flush subnormal floats. The back ends for
// GPUs then flush some subnormal halves too.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/Support.h"

using namespace llvm;

namespace hb {

/// gfx900 multiplies widened halves with v_mad_mix_f32, which flushes both.
static void avoidMixedMultiply(Function &F) {
  if (F.getDenormalMode(APFloat::IEEEsingle()) == DenormalMode::getIEEE())
    return;
  const StringRef Features =
      F.getFnAttribute("target-features").getValueAsString();
  F.addFnAttr(
      "target-features",
      (Features + (Features.empty() ? "" : ",") + "-mad-mix-insts").str());
}

/// NVPTX has one mode for both, and the options only permit flushing.
static void flushNothing(Function &F) {
  F.removeFnAttr("denormal-fp-math");
  F.removeFnAttr("denormal-fp-math-f32");
}

bool KeepSubnormalsPass::apply(Module &M, ModuleAnalysisManager &) {
  const Triple Target = tripleOf(M);
  if (none_of(M, usesHalf))
    return false;
  // All functions or none, since only those of like features are inlined.
  for (Function &F : M) {
    if (Target.isNVPTX())
      flushNothing(F);
    else if (Target.isAMDGCN() && !F.isDeclaration())
      avoidMixedMultiply(F);
  }
  return true;
}

} // namespace hb
