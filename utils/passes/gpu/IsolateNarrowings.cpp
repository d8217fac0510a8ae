//===- IsolateNarrowings.cpp - Keep AMDGCN from merging casts to half -----===//
//
// The back end merges a float product or fma with the narrowing after it into
// v_fma_mixlo_f16. That loses the sign of a zero product, and may round once
// where the program rounds twice.
//
// This pass follows the optimizer, which it would otherwise hinder.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/InlineAsm.h"

#define DEBUG_TYPE "hb-isolate-narrowings"

using namespace llvm;

STATISTIC(NumIsolated, "Number of casts to half that were isolated");

namespace hb {

/// The empty statement is the one that the library's narrow() has.
static Value *hideFromBackEnd(IRBuilder<> &B, Value *X) {
  assert(X->getType()->isFloatTy() && "the statement takes one float");
  auto *Signature = FunctionType::get(B.getFloatTy(), B.getFloatTy(), false);
  CallInst *Hidden = B.CreateCall(
      InlineAsm::get(Signature, "", "=v,0", /*hasSideEffects=*/false), X);
  Hidden->setDoesNotAccessMemory();
  return Hidden;
}

/// The library marks with !fpmath where either rounding will do.
static bool mayMerge(const FPTruncInst &Narrowing) {
  const auto *Source = dyn_cast<Instruction>(Narrowing.getOperand(0));
  const auto *Call = dyn_cast_or_null<CallInst>(Source);
  return isHalf(&Narrowing) && !Narrowing.hasMetadata(LLVMContext::MD_fpmath) &&
         Source && Source->getType()->getScalarType()->isFloatTy() &&
         !(Call && Call->isInlineAsm());
}

bool IsolateNarrowingsPass::apply(Function &F, FunctionAnalysisManager &) {
  if (!tripleOf(*F.getParent()).isAMDGCN())
    return false;
  bool Changed = false;
  for (FPTruncInst *Narrowing : collect<FPTruncInst>(F)) {
    if (!mayMerge(*Narrowing))
      continue;
    IRBuilder<> B(Narrowing);
    Narrowing->setOperand(
        0, mapLanes(B, Narrowing->getOperand(0),
                    [&](Value *X) { return hideFromBackEnd(B, X); }));
    ++NumIsolated;
    Changed = true;
  }
  return Changed;
}

} // namespace hb
