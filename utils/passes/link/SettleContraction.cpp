//===- SettleContraction.cpp - One result for a * b + c -------------------===//
//
// Clang leaves it open whether a * b + c is rounded once or twice. LLVM then
// rounds once where it folds constants, and does as the processor likes
// elsewhere. This pass decides before anything is folded: it is an fma on every
// target, which BindIntrinsicsPass then takes from the library.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/IntrinsicInst.h"

#define DEBUG_TYPE "hb-settle-contraction"

using namespace llvm;

STATISTIC(NumContractions,
          "Number of contractions of halves that became an fma");

namespace hb {

bool SettleContractionPass::apply(Function &F, FunctionAnalysisManager &) {
  bool Changed = false;
  for (IntrinsicInst *Call : collect<IntrinsicInst>(F)) {
    if (Call->getIntrinsicID() != Intrinsic::fmuladd || !isHalf(Call))
      continue;
    assert(Call->arg_size() == 3 && "fmuladd has the operands of fma");
    IRBuilder<> B(Call);
    replace(*Call, B.CreateIntrinsic(Intrinsic::fma, Call->getType(),
                                     SmallVector<Value *>(Call->args()), Call));
    ++NumContractions;
    Changed = true;
  }
  return Changed;
}

} // namespace hb
