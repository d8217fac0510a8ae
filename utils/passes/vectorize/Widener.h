//===- Widener.h - One instruction for several work-items -----------------===//
//
// A uniform value stays as it is. Any other becomes its *parts*: one vector for
// a scalar or for each member of a struct, and for a vector as the plan says.
// Lanes that are masked off compute whatever they like, but change no memory
// and never trap.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_VECTORIZE_WIDENER_H
#define HB_PASSES_VECTORIZE_WIDENER_H

#include "passes/vectorize/Plan.h"
#include "passes/vectorize/Shuffles.h"

namespace hb {

class Widener {
public:
  Widener(llvm::IRBuilder<> &B, const Shapes &Known, bool SplitsVectors,
          const Processor &On)
      : B(B), Known(Known), Lanes(Known.lanes()), SplitsVectors(SplitsVectors),
        On(On) {}

  /// Emits \p I, which is no phi or terminator, for the lanes in \p Mask. There
  /// is at least one.
  void emit(llvm::Instruction &I, llvm::Value *Mask);

  void define(const llvm::Value *Old, Values New) {
    assert(!Defined.count(Old) && "each instruction is emitted once");
    Defined[Old] = std::move(New);
  }
  llvm::Value *scalarOf(llvm::Value *V);
  /// The parts of \p V, even if it is uniform.
  Values partsOf(llvm::Value *V);

  /// The scalar that \p V is in one lane, computed where V is.
  llvm::Value *laneOf(llvm::Value *V, unsigned Lane);
  /// Gives laneOf() a phi's lane; null if it is to be taken from the vector.
  std::function<llvm::Value *(llvm::PHINode &, unsigned)> LaneOfPhi;

  llvm::FixedVectorType *wide(llvm::Type *Ty) const {
    return llvm::FixedVectorType::get(Ty->getScalarType(), Lanes * lanesOf(Ty));
  }

  /// A select between parts, with one condition for each lane.
  llvm::Value *blend(llvm::Value *Mask, llvm::Value *If, llvm::Value *Else);

  /// Emits an if statement, and phis for what the branches return.
  using Branch = llvm::function_ref<Values()>;
  Values choose(llvm::Value *Condition, Branch Then, Branch Else,
                bool IsLikely = false);

  static bool isFull(llvm::Value *Mask) {
    auto *Fixed = llvm::dyn_cast<llvm::Constant>(Mask);
    return Fixed && Fixed->isAllOnesValue();
  }
  llvm::Value *bitsOf(llvm::Value *Mask) {
    return B.CreateBitCast(Mask, B.getIntNTy(Lanes));
  }

  llvm::IRBuilder<> &B;
  const Shapes &Known;
  const unsigned Lanes;

private:
  llvm::Instruction *copy(llvm::Instruction &I,
                          llvm::function_ref<llvm::Value *(llvm::Use &)> Map);
  llvm::Constant *offsets(const Shape &S, llvm::Type *Ty) const;
  /// Between parts and the lanes' values side by side.
  llvm::Value *wholeOf(llvm::Value *V);
  Values partsFrom(llvm::Value *Whole, llvm::Type *Ty);
  Values emitVarying(llvm::Instruction &I, llvm::Value *Mask);
  Values emitRearrangement(llvm::Instruction &I);
  Values emitBitCast(llvm::Instruction &I);
  llvm::Value *emitPart(llvm::Instruction &I, llvm::ArrayRef<llvm::Value *> X);
  llvm::Value *emitDivision(llvm::Instruction &I, llvm::Value *X,
                            llvm::Value *Y);

  // WidenLanes.cpp
  bool moveAfter(const llvm::Value *V);
  llvm::Value *guessesHold(llvm::Value *V);
  Values emitLaneLoop(llvm::Instruction &I, llvm::Value *Mask);

  // WidenAccess.cpp
  class Transfer;
  Values emitAccess(llvm::Instruction &I, llvm::Value *Mask);
  /// Zeros on the stack.
  llvm::Value *spareBytes(uint64_t Count);

  const bool SplitsVectors;
  const Processor &On;
  llvm::DenseMap<const llvm::Value *, Values> Defined;
  llvm::DenseMap<std::pair<llvm::Value *, unsigned>, llvm::Value *> LaneValues;
  llvm::DenseMap<llvm::Value *, llvm::Value *> Checks;
  llvm::DenseMap<uint64_t, llvm::AllocaInst *> Spare;
};

/// Emits all of the work-item function. Its arguments must be defined.
void linearize(Widener &Wide);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_WIDENER_H
