//===- Retarget.cpp - Hand a module to another back end -------------------===//
//
// This is how AMDGCN's IR is tested on a CPU.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace hb {

/// A GPU's half fma rounds once, but a CPU's back end goes through float and
/// rounds twice. Through double, the first rounding never makes a tie.
static void keepFusionExact(Function &F) {
  for (IntrinsicInst *Call : collect<IntrinsicInst>(F)) {
    if (Call->getIntrinsicID() != Intrinsic::fma || !isHalf(Call))
      continue;
    IRBuilder<> B(Call);
    SmallVector<Value *> X;
    for (Value *Operand : Call->args())
      X.push_back(B.CreateFPExt(
          Operand, Call->getType()->getWithNewType(B.getDoubleTy())));
    replace(*Call, B.CreateFPTrunc(B.CreateFAdd(B.CreateFMul(X[0], X[1]), X[2]),
                                   Call->getType()));
  }
}

/// An exact result is within the bound of AMDGCN's estimates.
static void replaceEstimates(Function &F) {
  for (IntrinsicInst *Call : collect<IntrinsicInst>(F)) {
    const StringRef Name = Call->getCalledFunction()->getName();
    if (Name == "llvm.amdgcn.rcp.f32") {
      replace(*Call,
              IRBuilder<>(Call).CreateFDiv(ConstantFP::get(Call->getType(), 1),
                                           Call->getArgOperand(0)));
      continue;
    }
    const auto Exact = StringSwitch<Intrinsic::ID>(Name)
                           .Case("llvm.amdgcn.exp2.f32", Intrinsic::exp2)
                           .Case("llvm.amdgcn.log.f32", Intrinsic::log2)
                           .Case("llvm.amdgcn.sqrt.f32", Intrinsic::sqrt)
                           .Default(Intrinsic::not_intrinsic);
    if (Exact != Intrinsic::not_intrinsic)
      replace(*Call, IRBuilder<>(Call).CreateUnaryIntrinsic(
                         Exact, Call->getArgOperand(0)));
  }
}

bool RetargetPass::apply(Module &M, ModuleAnalysisManager &) {
  // Clang supplies a layout if there is none.
  M.setDataLayout("");
  M.setTargetTriple(spell(Triple(NewTriple)));
  for (Function &F : M) {
    F.removeFnAttr("target-cpu");
    F.removeFnAttr("target-features");
    keepFusionExact(F);
    replaceEstimates(F);
    // Nor does a GPU negate through float.
    for (UnaryOperator *Negation : collect<UnaryOperator>(F))
      lowerHalf(*Negation);
    // LLVM 15 cannot select these on vectors of halves for x86.
    for (IntrinsicInst *Call : collect<IntrinsicInst>(F))
      if (Call->getIntrinsicID() == Intrinsic::maxnum ||
          Call->getIntrinsicID() == Intrinsic::minnum)
        lowerHalf(*Call);
  }
  return true;
}

} // namespace hb
