//===- KeepSubnormals.cpp - Flush floats at most, never halves ------------===//
//
// OpenCL and CUDA have options that flush subnormal floats. The optimizer, and
// the back ends for GPUs, then flush some subnormal halves too.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"

#define DEBUG_TYPE "hb-keep-subnormals"

using namespace llvm;

STATISTIC(NumUnmixed, "Number of functions that may not use v_mad_mix_f32");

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
  ++NumUnmixed;
}

/// The optimizer would apply a mode for all types to halves. NVPTX flushes no
/// doubles in any case, and LowerNVPTXOperatorsPass sees to its back end. A CPU
/// takes its mode from a register, so there this only concerns constants.
bool KeepSubnormalsPass::apply(Module &M, ModuleAnalysisManager &) {
  const Triple Target = tripleOf(M);
  if (none_of(M, usesHalf))
    return false;
  // All functions or none, since only those of like features are inlined.
  for (Function &F : M) {
    if (!Target.isAMDGCN())
      compat::confineDenormalModeToFloat(F);
    else if (!F.isDeclaration())
      avoidMixedMultiply(F);
    assert((Target.isAMDGCN() || F.getDenormalMode(APFloat::IEEEhalf()) ==
                                     DenormalMode::getIEEE()) &&
           "halves must not be flushed");
  }
  return true;
}

} // namespace hb
