//===- Shapes.h - How values differ between work-items --------------------===//

#ifndef HB_FINISH_VECTORIZE_SHAPES_H
#define HB_FINISH_VECTORIZE_SHAPES_H

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

namespace hb {

/// What is known of a value in the lanes that compute it together.
enum class Shape {
  Uniform,
  /// An integer or pointer that grows by the same step from lane to lane. One
  /// of 64 bits does so only if no narrower one wrapped around on its way.
  Affine,
  Varying,
};

/// Analyzes a function whose last argument counts the lanes, and whose others
/// are uniform. Its loops must be simplified and in LCSSA form.
class Shapes {
public:
  explicit Shapes(llvm::Function &F);

  Shape of(const llvm::Value *V) const { return Known.lookup(V); }
  bool isUniform(const llvm::Value *V) const { return of(V) == Shape::Uniform; }

  /// Whether lanes may arrive by different edges, or in different iterations.
  bool isJoin(const llvm::BasicBlock *Block) const {
    return Joins.contains(Block);
  }

  bool lanesLeaveTogether(const llvm::Loop &L) const;

  const llvm::DominatorTree Dominators;
  const llvm::LoopInfo Loops;

private:
  Shape compute(const llvm::Instruction &I) const;
  bool staysAffine(const llvm::Instruction &I) const;
  bool lanesMeetAt(const llvm::BasicBlock &Block) const;

  llvm::DenseMap<const llvm::Value *, Shape> Known;
  llvm::SmallPtrSet<const llvm::BasicBlock *, 16> Joins;
};

} // namespace hb

#endif // HB_FINISH_VECTORIZE_SHAPES_H
