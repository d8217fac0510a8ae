//===- PrepareNVPTX.cpp - Fit a module for the NVPTX back end -------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/MathExtras.h"

#define DEBUG_TYPE "hb-prepare-nvptx"

using namespace llvm;

STATISTIC(NumApproximated,
          "Number of intrinsics that became PTX's approximations");

namespace hb {

static Value *approximate(IRBuilder<> &B, StringRef Operation, Value *X) {
  assert(X->getType()->isFloatTy() && "the instruction takes one float");
  return B.CreateCall(
      InlineAsm::get(FunctionType::get(X->getType(), X->getType(), false),
                     (Operation + ".approx.f32 $0, $1;").str(), "=f,f",
                     /*hasSideEffects=*/false),
      X);
}

/// Computes an intrinsic with the special-function unit.
static Value *approximate(IRBuilder<> &B, Intrinsic::ID ID, Value *X) {
  auto Scale = [&](Value *V, double Factor) {
    return B.CreateFMul(V, ConstantFP::get(V->getType(), Factor));
  };
  switch (ID) {
  case Intrinsic::sin:
    return approximate(B, "sin", X);
  case Intrinsic::cos:
    return approximate(B, "cos", X);
  case Intrinsic::exp2:
    return approximate(B, "ex2", X);
  case Intrinsic::exp:
    return approximate(B, "ex2", Scale(X, numbers::log2e));
  case Intrinsic::log2:
    return approximate(B, "lg2", X);
  case Intrinsic::log:
    return Scale(approximate(B, "lg2", X), numbers::ln2);
  case Intrinsic::log10:
    return Scale(approximate(B, "lg2", X), numbers::ln2 / numbers::ln10);
  default:
    llvm_unreachable("not an approximated intrinsic");
  }
}

/// libclc writes native_exp and its kin as intrinsics, on which the back end
/// aborts for want of a C library.
static void lowerNativeFunctions(Function &F) {
  constexpr Intrinsic::ID Native[] = {
      Intrinsic::sin,  Intrinsic::cos, Intrinsic::exp2, Intrinsic::exp,
      Intrinsic::log2, Intrinsic::log, Intrinsic::log10};
  for (IntrinsicInst *Call : collect<IntrinsicInst>(F)) {
    Type *Ty = Call->getType();
    const Intrinsic::ID ID = Call->getIntrinsicID();
    if (!is_contained(Native, ID) || !Ty->getScalarType()->isFloatTy())
      continue;
    IRBuilder<> B(Call);
    replace(*Call, mapLanes(B, Call->getArgOperand(0),
                            [&](Value *X) { return approximate(B, ID, X); }));
    ++NumApproximated;
  }
}

/// NVIDIA's driver learns a kernel's reqd_work_group_size from .reqntid, which
/// older releases of clang do not ask for.
static void requireGroupSize(Function &F) {
  const MDNode *Sizes = F.getMetadata("reqd_work_group_size");
  if (!Sizes || !isKernel(F) || F.hasFnAttribute("nvvm.reqntid"))
    return;
  LLVMContext &Context = F.getContext();
  NamedMDNode *Annotations =
      F.getParent()->getOrInsertNamedMetadata("nvvm.annotations");
  const char *Keys[] = {"reqntidx", "reqntidy", "reqntidz"};
  for (auto [Key, Size] : zip(Keys, Sizes->operands()))
    Annotations->addOperand(
        MDNode::get(Context, {ValueAsMetadata::get(&F),
                              MDString::get(Context, Key), Size.get()}));
}

bool PrepareNVPTXPass::apply(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M) {
    lowerNativeFunctions(F);
    requireGroupSize(F);
  }
  return true;
}

} // namespace hb
