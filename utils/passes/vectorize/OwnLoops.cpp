//===- OwnLoops.cpp - Vectorizing a work-item's own loops -----------------===//

#include "passes/vectorize/OwnLoops.h"

#include "passes/Passes.h"
#include "passes/vectorize/Queries.h"
#include "passes/vectorize/Shapes.h"

#include "llvm/Analysis/IVDescriptors.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace hb {

static bool mayReorder(PHINode &Phi, Loop &L, ScalarEvolution &SE) {
  if (Phi.getType()->isIntOrPtrTy() && isa<SCEVAddRecExpr>(SE.getSCEV(&Phi)))
    return true;
  RecurrenceDescriptor Sum;
  return RecurrenceDescriptor::isReductionPHI(&Phi, &L, Sum) &&
         !Sum.hasExactFPMath();
}

static bool walksAlongMemory(Loop &L, ScalarEvolution &SE) {
  bool Walks = false;
  for (Instruction &I : *L.getHeader()) {
    if (I.getType()->isVectorTy() || actsForEachLane(I))
      return false;
    if (auto *Phi = dyn_cast<PHINode>(&I); Phi && !mayReorder(*Phi, L, SE))
      return false;
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && !hasVectorForm(*Call) && !Query::of(Call))
      return false;
    Value *Pointer = getLoadStorePointerOperand(&I);
    if (!Pointer ||
        (isa<LoadInst>(I) && SE.isLoopInvariant(SE.getSCEV(Pointer), &L)))
      continue;
    const auto *Address = dyn_cast<SCEVAddRecExpr>(SE.getSCEV(Pointer));
    if (!Address || getLoadStoreType(&I)->isVectorTy() ||
        Address->getStepRecurrence(SE) != SE.getElementSize(&I))
      return false;
    Walks = true;
  }
  return Walks;
}

SmallVector<BasicBlock *> findOwnLoops(Function &F,
                                       FunctionAnalysisManager &Analyses) {
  ScalarEvolution &SE = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  SmallVector<BasicBlock *> Found;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    const unsigned Trips = SE.getSmallConstantMaxTripCount(L);
    if (L->getNumBlocks() == 1 && L->isLoopSimplifyForm() &&
        SE.hasLoopInvariantBackedgeTakenCount(L) &&
        (Trips == 0 || Trips >= 4 * OwnLoopLanes) && walksAlongMemory(*L, SE))
      Found.push_back(L->getHeader());
  }
  return Found;
}

void vectorizeOwnLoops(Function &F, FunctionAnalysisManager &Analyses) {
  simplify(F, "loop-mssa(loop-rotate,licm),simplifycfg,loop-simplify,lcssa",
           Analyses);
  for (BasicBlock &Block : F)
    if (compat::isBranch(*Block.getTerminator()))
      keepRolled(*Block.getTerminator());
  for (const BasicBlock *Body : findOwnLoops(F, Analyses)) {
    Loop *L = Analyses.getResult<LoopAnalysis>(F).getLoopFor(Body);
    L->setLoopID(nullptr);
    addStringMetadataToLoop(L, "llvm.loop.vectorize.width", OwnLoopLanes);
    addStringMetadataToLoop(L, "llvm.loop.interleave.count", 2);
  }
  OfferVectorFormsPass().run(F, Analyses);
  simplify(F, "loop-vectorize,instcombine,simplifycfg", Analyses);
}

} // namespace hb
