//===- ExpandHalfAtomics.cpp - atomicrmw on half, as a loop ---------------===//
//
// LLVM 15 cannot select these for NVPTX, AMDGCN or RISC-V, nor NVPTX any
// exchange of 16 bits. So the loop exchanges the aligned word that holds the
// half, as the library's own atomics do.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

#define DEBUG_TYPE "hb-expand-half-atomics"

using namespace llvm;

STATISTIC(NumAtomics, "Number of atomic updates of a half that became loops");

namespace hb {

static void expandAtomic(AtomicRMWInst &Update) {
  assert(Update.getType()->isHalfTy() && "the loop exchanges 16 bits");
  IRBuilder<> B(&Update);
  Type *Word = B.getInt32Ty();
  Value *Pointer = Update.getPointerOperand();
  Value *Offset = B.CreateAnd(B.CreatePtrToInt(Pointer, Word), 2);
  Value *Address = B.CreateGEP(B.getInt8Ty(), Pointer, B.CreateNeg(Offset));
  Value *Shift = B.CreateShl(Offset, 3);

  BasicBlock *Before = Update.getParent();
  BasicBlock *Loop = Before->splitBasicBlock(&Update);
  BasicBlock *After = Loop->splitBasicBlock(&Update);
  Loop->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Loop);
  PHINode *Seen = B.CreatePHI(Word, 2);
  Value *OldBits = B.CreateTrunc(B.CreateLShr(Seen, Shift), B.getInt16Ty());
  Value *Old = B.CreateBitCast(OldBits, B.getHalfTy());
  Value *New = buildAtomicRMWValue(Update.getOperation(), B, Old,
                                   Update.getValOperand());
  Value *Change = B.CreateZExt(
      B.CreateXor(OldBits, B.CreateBitCast(New, B.getInt16Ty())), Word);
  AtomicCmpXchgInst *Exchange = B.CreateAtomicCmpXchg(
      Address, Seen, B.CreateXor(Seen, B.CreateShl(Change, Shift)), Align(4),
      Update.getOrdering(),
      AtomicCmpXchgInst::getStrongestFailureOrdering(Update.getOrdering()),
      Update.getSyncScopeID());
  Exchange->setVolatile(Update.isVolatile());
  // A failed exchange reads the word, so the first guess need not.
  Seen->addIncoming(B.getInt32(0), Before);
  Seen->addIncoming(B.CreateExtractValue(Exchange, 0), Loop);
  B.CreateCondBr(B.CreateExtractValue(Exchange, 1), After, Loop);
  replace(Update, Old);
}

bool ExpandHalfAtomicsPass::apply(Function &F, FunctionAnalysisManager &) {
  const Triple Target = tripleOf(*F.getParent());
  if (!Target.isNVPTX() && !Target.isAMDGCN() && !Target.isRISCV())
    return false;
  bool Changed = false;
  for (AtomicRMWInst *Update : collect<AtomicRMWInst>(F))
    if (Update->getType()->isHalfTy()) {
      expandAtomic(*Update);
      ++NumAtomics;
      Changed = true;
    }
  return Changed;
}

} // namespace hb
