//===- Widener.h - One instruction for several work-items -----------------===//
//
// A value of N elements becomes a vector of N elements for each lane, one lane
// after another, as an array of such values lies in memory. Lanes that are
// masked off compute whatever they like, but touch no memory and never trap.
//
//===----------------------------------------------------------------------===//

#ifndef HB_FINISH_VECTORIZE_WIDENER_H
#define HB_FINISH_VECTORIZE_WIDENER_H

#include "finish/Support.h"
#include "finish/vectorize/Shapes.h"

namespace hb {

/// What stands for one value in all lanes. Its shape says which parts exist.
struct Parts {
  /// A uniform value, or the first lane of an affine one.
  llvm::Value *Scalar = nullptr;
  /// An affine value's step, and whether it really is affine at run time.
  llvm::Value *Step = nullptr, *Holds = nullptr;
  llvm::Value *Vector = nullptr;

  std::array<llvm::Value **, 4> members() {
    return {&Scalar, &Step, &Holds, &Vector};
  }
};

class Widener {
public:
  /// \p HasMasks says whether the processor can mask loads and stores of
  /// halves.
  Widener(llvm::IRBuilder<> &B, const Shapes &Known, unsigned Lanes,
          bool HasMasks)
      : B(B), Known(Known), Lanes(Lanes), HasMasks(HasMasks) {}

  /// Whether emit() takes \p I, and lanes can run it in lockstep.
  static bool supports(const llvm::Instruction &I);

  /// Emits \p I, which is no phi or terminator, for the lanes in \p Mask. There
  /// is at least one.
  void emit(llvm::Instruction &I, llvm::Value *Mask);

  void define(const llvm::Value *Old, const Parts &New) { Values[Old] = New; }

  /// \p V as if it had the shape \p As, which is no better than its own.
  Parts partsOf(llvm::Value *V, Shape As);
  llvm::Value *scalarOf(llvm::Value *V) const;
  llvm::Value *vectorOf(llvm::Value *V);

  llvm::FixedVectorType *wide(llvm::Type *Ty) const {
    return llvm::FixedVectorType::get(Ty->getScalarType(), Lanes * lanesOf(Ty));
  }

  /// 0, 1, 2 and so on, as integers of type \p Ty.
  llvm::Constant *laneNumbers(llvm::Type *Ty) const;

  /// The mask of the first \p Count lanes, which may be more than there are.
  llvm::Value *firstLanes(llvm::Value *Count);

  /// A select between widened values, with one condition for each lane.
  llvm::Value *blend(llvm::Value *Mask, llvm::Value *If, llvm::Value *Else);

  /// Emits an if statement, and a phi if the branches return values.
  using Branch = llvm::function_ref<llvm::Value *()>;
  llvm::Value *choose(llvm::Value *Condition, Branch Then, Branch Else);

  llvm::IRBuilder<> &B;
  const Shapes &Known;
  const unsigned Lanes;

private:
  llvm::Instruction *copy(llvm::Instruction &I,
                          llvm::function_ref<llvm::Value *(llvm::Use &)> Map);
  Parts affinePartsOf(llvm::Value *V);
  Parts emitAffine(llvm::Instruction &I);
  llvm::Value *vectorOf(llvm::Value *V,
                        llvm::DenseMap<llvm::Value *, llvm::Value *> &Made);
  llvm::Value *shuffle(llvm::Value *X, llvm::Value *Y, unsigned Width,
                       llvm::ArrayRef<int> Pattern);
  llvm::Value *emitVarying(llvm::Instruction &I, llvm::Value *Mask);
  llvm::Value *emitIntrinsic(llvm::CallInst &Call);
  llvm::Value *emitLaneLoop(llvm::Instruction &I, llvm::Value *Mask);

  // WidenAccess.cpp
  llvm::Value *laneOf(llvm::Value *V, unsigned Lane);
  llvm::Value *emitAccess(llvm::Instruction &I, llvm::Value *Mask);
  llvm::Value *emitRun(llvm::Instruction &I, llvm::Value *First,
                       llvm::Value *Mask);
  llvm::Value *emitScattered(llvm::Instruction &I,
                             llvm::function_ref<llvm::Value *(unsigned)> Place);

  const bool HasMasks;
  /// For some masks, a cheap way to tell that they have every lane.
  llvm::DenseMap<llvm::Value *, llvm::Value *> FullMasks;
  llvm::DenseMap<const llvm::Value *, Parts> Values;
};

/// Emits all of \p F for the lanes in \p Mask. Its arguments must be defined.
void linearize(llvm::Function &F, Widener &Wide, llvm::Value *Mask);

} // namespace hb

#endif // HB_FINISH_VECTORIZE_WIDENER_H
