//===- Retarget.cpp - Hand a module to another back end -------------------===//
//
// This is how AMDGCN's IR is tested on a CPU.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"

#define DEBUG_TYPE "hb-retarget"

using namespace llvm;

STATISTIC(NumFusedInDouble, "Number of half fmas that are computed in double");

namespace hb {

/// A GPU's half fma rounds once, but a CPU's back end goes through float and
/// rounds twice. Through double, the first rounding never makes a tie.
static Value *fuseExactly(IntrinsicInst &Fma) {
  assert(isHalf(&Fma) && "only for halves has double enough bits");
  ++NumFusedInDouble;
  IRBuilder<> B(&Fma);
  SmallVector<Value *> X;
  for (Value *Operand : Fma.args())
    X.push_back(
        B.CreateFPExt(Operand, Fma.getType()->getWithNewType(B.getDoubleTy())));
  return B.CreateFPTrunc(B.CreateFAdd(B.CreateFMul(X[0], X[1]), X[2]),
                         Fma.getType());
}

/// An exact result is within the bound of AMDGCN's estimates. Null if \p Call
/// is none of those.
static Value *computeExactly(IntrinsicInst &Call) {
  IRBuilder<> B(&Call);
  const StringRef Name = Call.getCalledFunction()->getName();
  if (Name == "llvm.amdgcn.rcp.f32")
    return B.CreateFDiv(ConstantFP::get(Call.getType(), 1),
                        Call.getArgOperand(0));
  const auto Exact = StringSwitch<Intrinsic::ID>(Name)
                         .Case("llvm.amdgcn.exp2.f32", Intrinsic::exp2)
                         .Case("llvm.amdgcn.log.f32", Intrinsic::log2)
                         .Case("llvm.amdgcn.sqrt.f32", Intrinsic::sqrt)
                         .Default(Intrinsic::not_intrinsic);
  if (Exact == Intrinsic::not_intrinsic)
    return nullptr;
  return B.CreateUnaryIntrinsic(Exact, Call.getArgOperand(0));
}

static void retargetIntrinsic(IntrinsicInst &Call) {
  const Intrinsic::ID ID = Call.getIntrinsicID();
  // LLVM 15 cannot select these on vectors of halves for x86.
  if (ID == Intrinsic::maxnum || ID == Intrinsic::minnum)
    lowerHalf(Call);
  else if (ID == Intrinsic::fma && isHalf(&Call))
    replace(Call, fuseExactly(Call));
  else if (Value *Exact = computeExactly(Call))
    replace(Call, Exact);
}

bool RetargetPass::apply(Module &M, ModuleAnalysisManager &) {
  // Clang supplies a layout if there is none.
  M.setDataLayout("");
  M.setTargetTriple(compat::spell(Triple(NewTriple)));
  for (Function &F : M) {
    F.removeFnAttr("target-cpu");
    F.removeFnAttr("target-features");
    // Nor does a GPU negate through float.
    for (UnaryOperator *Negation : collect<UnaryOperator>(F))
      lowerHalf(*Negation);
    for (IntrinsicInst *Call : collect<IntrinsicInst>(F))
      retargetIntrinsic(*Call);
  }
  return true;
}

} // namespace hb
