//===- WorkItem.h - A kernel as a function of one work-item ---------------===//
//
// The work-item function is a copy of the kernel with everything inlined, and
// in the form that Shapes and Widener take. Its parameters are the kernel's,
// and then a pointer to each of the kernel's local variables.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_VECTORIZE_WORKITEM_H
#define HB_PASSES_VECTORIZE_WORKITEM_H

#include "passes/vectorize/Access.h"
#include "passes/vectorize/Refusal.h"

#include "llvm/ADT/BitVector.h"

namespace hb {

class WorkItem {
public:
  WorkItem(llvm::Function &Kernel, llvm::FunctionAnalysisManager &Analyses);
  WorkItem(const WorkItem &) = delete;
  WorkItem &operator=(const WorkItem &) = delete;
  ~WorkItem();

  /// Gives the function its body.
  MaybeRefusal specialize(const LaunchFacts &For);

  /// Restores the form after the function's loops or branches have changed.
  void canonicalize();

  llvm::Function &Kernel;
  llvm::SmallVector<llvm::GlobalVariable *> Locals;
  llvm::Function *F;
  llvm::FunctionAnalysisManager &Analyses;

private:
  void passLocals();
};

// Legality.cpp
/// Whether the values that \p I takes and makes can be given lanes.
bool hasPlainTypes(const llvm::Instruction &I);
/// Whether the work-items can run in lockstep.
MaybeRefusal checkLockstep(const ControlFlow &Flow);

// Normalize.cpp
/// Drops what only advises the optimizer about one work-item.
void dropAdvice(llvm::Function &Item);
/// A loop from row * n to (row + 1) * n ends for all lanes together, which
/// shows only once this has given it a counter from 0 to n.
void countFromZero(llvm::Loop &L, llvm::ScalarEvolution &SE);
/// Drops the promise that signed arithmetic does not overflow.
void allowOverflow(llvm::Function &Item, const llvm::LoopInfo &Loops);
/// Undoes the forms in which InstCombine hides the arithmetic of indices.
void normalizeIndices(llvm::Function &Item);

// PrivateMemory.cpp
/// Gives each work-item a copy of the structs that the kernel writes to.
void copyWrittenArguments(llvm::Function &Item, const llvm::Function &Kernel);
/// Makes the addresses in each alloca those of one lane's share of it. No pass
/// that knows the sizes of allocas may follow.
void layOutPrivateMemory(llvm::Function &Item);

// MergeAccesses.cpp
/// Where lanes lie far apart in memory, has each move several elements at once.
/// Marks in \p Alone the arguments whose IsAlone that relies on.
bool mergeAccesses(WorkItem &Item, const LaunchFacts &For, const Tile &Lanes,
                   llvm::BitVector &Alone);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_WORKITEM_H
