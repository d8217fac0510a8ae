//===- LegalizeSPIRV.cpp - Fit a module for translation to SPIR-V ---------===//
//
// The translators take for granted what SPIR-V requires and LLVM does not, and
// write invalid modules without a word. Most of what they cannot take comes
// from InstCombine and the vectorizers, which the pipeline leaves to the
// driver. This pass sees to the rest.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

#define DEBUG_TYPE "hb-legalize-spirv"

using namespace llvm;

STATISTIC(NumHintsErased, "Number of calls of hints that were erased");

namespace hb {

/// A block must follow its dominators.
static void orderBlocks(Function &F) {
  assert(!F.isDeclaration() && "the order starts from the entry block");
  EliminateUnreachableBlocks(F);
  BasicBlock *Previous = nullptr;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (Previous)
      Block->moveAfter(Previous);
    Previous = Block;
  }
}

/// Variables must open their function.
static void hoistVariables(Function &F) {
  BasicBlock &Entry = F.getEntryBlock();
  const SmallVector<AllocaInst *> Variables = collect<AllocaInst>(F);
  for (AllocaInst *Variable : reverse(Variables))
    if (isa<Constant>(Variable->getArraySize()) && Variable != &Entry.front())
      Variable->moveBefore(Entry, Entry.begin());
}

/// Removes what only informs an optimizer, and needs an extension or is
/// translated wrongly.
static void dropHints(Function &F) {
  for (Instruction *I : collect<Instruction>(F)) {
    // llvm-spirv puts OpLoopMerge where it cannot be.
    I->setMetadata(LLVMContext::MD_loop, nullptr);
    if (isa<FreezeInst>(I)) {
      replace(*I, I->getOperand(0));
      continue;
    }
    const auto *Call = dyn_cast<IntrinsicInst>(I);
    switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
    case Intrinsic::arithmetic_fence:
    case Intrinsic::expect:
      replace(*I, I->getOperand(0));
      break;
    case Intrinsic::assume:
    case Intrinsic::experimental_noalias_scope_decl:
    case Intrinsic::lifetime_end:
    case Intrinsic::lifetime_start:
      I->eraseFromParent();
      ++NumHintsErased;
      break;
    default:
      break;
    }
  }
}

/// Without this, llvm-spirv declares only the capability to store halves.
static void declareHalf(Module &M) {
  LLVMContext &Context = M.getContext();
  M.getOrInsertNamedMetadata("opencl.used.extensions")
      ->addOperand(MDNode::get(Context, MDString::get(Context, "cl_khr_fp16")));
}

bool LegalizeSPIRVPass::apply(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    orderBlocks(F);
    hoistVariables(F);
    dropHints(F);
    // A driver may negate a half through float, which changes a signalling NaN.
    for (UnaryOperator *Negation : collect<UnaryOperator>(F))
      lowerHalf(*Negation);
  }
  if (any_of(M, usesHalf))
    declareHalf(M);
  return true;
}

} // namespace hb
