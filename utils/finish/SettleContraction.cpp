//===- SettleContraction.cpp - One result for a * b + c -------------------===//
//
// Clang leaves it open whether a * b + c is rounded once or twice. LLVM then
// rounds once where it folds constants, and does as the processor likes
// elsewhere. This pass decides before anything is folded: once where the
// processor has a half fma, and twice where it has none or is unknown.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/Support.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace hb {

bool SettleContractionPass::apply(Function &F,
                                  FunctionAnalysisManager &Analyses) {
  const Triple Target = tripleOf(*F.getParent());
  const bool Fuses = Target.isNVPTX() || Target.isAMDGCN() ||
                     (!isSPIR(Target) &&
                      hasHalfArithmetic(Analyses.getResult<TargetIRAnalysis>(F),
                                        F.getContext()));
  bool Changed = false;
  for (IntrinsicInst *Call : collect<IntrinsicInst>(F)) {
    if (Call->getIntrinsicID() != Intrinsic::fmuladd || !isHalf(Call))
      continue;
    IRBuilder<> B(Call);
    B.setFastMathFlags(Call->getFastMathFlags());
    const SmallVector<Value *> X(Call->args());
    replace(*Call, Fuses ? B.CreateIntrinsic(Intrinsic::fma, Call->getType(), X)
                         : B.CreateFAdd(B.CreateFMul(X[0], X[1]), X[2]));
    Changed = true;
  }
  return Changed;
}

} // namespace hb
