//===- OwnLoops.h - Vectorizing a work-item's own loops -------------------===//
//
// If a work-item walks along memory in a loop whose iterations may be
// reordered, that loop fills vectors more cheaply than other work-items do.
// The twin then has one lane, and LLVM's loop vectorizer does the rest.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_VECTORIZE_OWNLOOPS_H
#define HB_PASSES_VECTORIZE_OWNLOOPS_H

#include "llvm/IR/PassManager.h"

namespace hb {

constexpr unsigned OwnLoopLanes = 16;

/// The loops of \p F that are worth it. Each is one block.
llvm::SmallVector<llvm::BasicBlock *>
findOwnLoops(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);

void vectorizeOwnLoops(llvm::Function &F,
                       llvm::FunctionAnalysisManager &Analyses);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_OWNLOOPS_H
