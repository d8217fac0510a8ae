//===- WorkItem.h - A kernel as a function of its work-item ---------------===//

#ifndef HB_FINISH_VECTORIZE_WORKITEM_H
#define HB_FINISH_VECTORIZE_WORKITEM_H

#include "finish/Support.h"

#include "llvm/IR/PassManager.h"

namespace hb {

/// Which work-items one of them stands in for.
enum class Span {
  /// Those that differ from it in the first dimension, up to the next multiple
  /// of 2^31, where their ids would wrap around as ints.
  Row,
  /// All of its work-group.
  Group,
};

/// Calls a work-item function, such as get_local_id.
llvm::Value *callQuery(llvm::IRBuilderBase &B, llvm::StringRef Name,
                       unsigned Dimension);

/// The global id at which the row starts. The work-item that asks has that id,
/// but PoCL 7's loop would keep its uses up to date for the idle ones too.
llvm::Value *firstIdOfRow(llvm::IRBuilderBase &B);

/// From a kernel, calls a function with the parameters of createWorkItem()'s.
/// The span starts \p Skipped work-items along the row; \p Count is the last
/// argument.
void callSpan(llvm::IRBuilderBase &B, llvm::Function &F, llvm::Value *Skipped,
              llvm::Value *Count);

/// A copy of \p Kernel, with everything inlined, in the form that Shapes needs.
/// Its last argument counts work-items from the first of a span, and the others
/// are that one's. Null if its work-items cannot run in lockstep, or it is too
/// large.
llvm::Function *createWorkItem(llvm::Function &Kernel, Span Of,
                               llvm::FunctionAnalysisManager &Analyses);

} // namespace hb

#endif // HB_FINISH_VECTORIZE_WORKITEM_H
