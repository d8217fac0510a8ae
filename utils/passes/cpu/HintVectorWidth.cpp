//===- HintVectorWidth.cpp - Full vectors for loops over halves -----------===//
//
// The cost models take a conversion of half vectors for one instruction a lane,
// so the loop vectorizer settles for a quarter of a register, or for none.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

#define DEBUG_TYPE "hb-hint-vector-width"

using namespace llvm;

STATISTIC(NumHinted, "Number of loops that were given a vector width");

namespace hb {

bool HintVectorWidthPass::apply(Function &F,
                                FunctionAnalysisManager &Analyses) {
  // A register of halves, but no more than one of AVX-512's floats.
  const unsigned Width = std::min<uint64_t>(
      16, Analyses.getResult<TargetIRAnalysis>(F).getRegisterBitWidth(
              TargetTransformInfo::RGK_FixedWidthVector) /
              16);
  assert((Width == 0 || isPowerOf2_32(Width)) &&
         "the vectorizer ignores any other hint");
  bool Changed = false;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    const bool ComputesInHalf =
        any_of(L->blocks(), [](const BasicBlock *Block) {
          return any_of(*Block, [](const Instruction &I) {
            return isHalf(&I) && !isa<LoadInst>(I);
          });
        });
    // A hint also allows the vectorizer to reorder a sum.
    const bool Sums = any_of(L->getHeader()->phis(), [](const PHINode &Phi) {
      return Phi.getType()->isFPOrFPVectorTy();
    });
    if (!L->isInnermost() || !ComputesInHalf || Sums ||
        hasVectorizeTransformation(L) != TM_Unspecified)
      continue;
    const unsigned Trips = Analyses.getResult<ScalarEvolutionAnalysis>(F)
                               .getSmallConstantMaxTripCount(L);
    if (Trips == 0 || Trips >= Width) {
      addStringMetadataToLoop(L, "llvm.loop.vectorize.width", Width);
      ++NumHinted;
      Changed = true;
    }
  }
  return Changed;
}

} // namespace hb
