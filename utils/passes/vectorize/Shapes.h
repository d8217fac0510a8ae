//===- Shapes.h - How values differ between the lanes of a vector ---------===//
//
// The lanes are a tile of a block, so each bit of a lane's number is one
// bit of a local id. A value is described by the bits that it depends on, and
// an integer or a pointer also by the constant that a bit adds to it. In a tile
// of 8 by 2, the index y * n + x grows by 1, 2 and 4 with the three low bits,
// and by something unknown with the fourth: it has two runs of eight.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_VECTORIZE_SHAPES_H
#define HB_PASSES_VECTORIZE_SHAPES_H

#include "support/LaunchFacts.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/Instructions.h"

#include <optional>

namespace hb {

/// A mask fits a 64-bit integer.
constexpr unsigned MostLaneBits = 6;

struct Tile {
  /// For each bit of a lane's number, the dimension that it counts in.
  llvm::SmallVector<unsigned, MostLaneBits> Axes;

  unsigned lanes() const { return 1U << Axes.size(); }
  unsigned extent(unsigned Dimension) const {
    return 1U << llvm::count(Axes, Dimension);
  }
  /// Such as "32 lanes (8 x 4 work-items)".
  std::string describe() const;
  bool operator==(const Tile &) const = default;
};

struct Shape {
  /// Lanes that agree in these bits have the same value.
  unsigned Depends = 0;
  /// Those of them whose effect is unknown. The others add their step.
  unsigned Opaque = 0;
  std::array<int64_t, MostLaneBits> Steps = {};
  /// How many low bits are zero, before any step is added.
  unsigned Zeros = 0;
  /// If not, an int was extended that may wrap around between lanes, and the
  /// steps hold only modulo 2^32. That is enough for the addresses of a small
  /// launch.
  bool IsExact = true;

  /// A value of which only \p Bits are known to matter.
  static Shape varying(unsigned Bits) { return {Bits, Bits}; }

  bool isUniform() const { return Depends == 0; }
  unsigned linearBits() const { return Depends & ~Opaque; }
  /// The sum of the steps of the bits that are set in \p Lane.
  int64_t offsetOf(unsigned Lane) const;
  /// How many low bits are zero in every lane.
  unsigned commonZeros() const;
  /// The best shape that is true of both.
  Shape meet(const Shape &Other) const;
  bool operator==(const Shape &) const = default;
};

/// A work-item function, whose loops are simplified and in LCSSA form.
struct ControlFlow {
  explicit ControlFlow(llvm::Function &F);

  llvm::BasicBlock *dominatorOf(const llvm::BasicBlock *Block) const {
    return Dominators[Block]->getIDom()->getBlock();
  }
  /// Whether all that pass the block's dominator come to the block.
  bool closesRegion(const llvm::BasicBlock *Block) const;

  llvm::Function &F;
  const llvm::DominatorTree Dominators;
  const llvm::PostDominatorTree PostDominators;
  const llvm::LoopInfo Loops;
  /// In an order in which only the edges of loops lead back.
  std::vector<llvm::BasicBlock *> Blocks;
};

/// A shape holds for the active lanes, and for the others that agree with one
/// of them in its opaque bits.
class Shapes {
public:
  Shapes(const ControlFlow &Flow, const LaunchFacts &For, Tile Lanes);

  unsigned lanes() const { return Lanes.lanes(); }
  Shape of(const llvm::Value *V) const { return lookUp(V, Sure); }
  bool isUniform(const llvm::Value *V) const { return of(V).isUniform(); }

  /// What an index is away from the edges, where a clamp or a remainder leaves
  /// it alone. It holds if each guess on its way does.
  Shape likely(const llvm::Value *V) const {
    return lookUp(V, Likely.empty() ? Sure : Likely);
  }
  bool isGuess(const llvm::Value *V) const { return Guesses.contains(V); }

  /// Whether lanes may arrive by different edges, or in different iterations.
  bool isJoin(const llvm::BasicBlock *Block) const {
    return Joins.contains(Block);
  }
  bool lanesLeaveTogether(const llvm::Loop &L) const;

  const ControlFlow &Flow;
  const LaunchFacts For;
  const Tile Lanes;

private:
  using Map = llvm::DenseMap<const llvm::Value *, Shape>;
  class Rules;

  Shape lookUp(const llvm::Value *V, const Map &In) const;
  bool update(Map &In, const llvm::Instruction &I, Shape New) const;
  Shape ofPhi(const llvm::PHINode &Phi, const Map &In) const;
  void findSure();
  void findLikely();
  bool lanesMeetAt(const llvm::BasicBlock &Block) const;

  // ShapeRules.cpp
  Shape compute(const llvm::Instruction &I, const Map &In) const;
  std::optional<Shape> guess(const llvm::Instruction &I) const;

  Map Sure, Likely;
  llvm::SmallPtrSet<const llvm::Value *, 16> Guesses;
  llvm::SmallPtrSet<const llvm::BasicBlock *, 16> Joins;
};

bool hasVectorForm(const llvm::CallInst &Call);

/// Whether \p I must run once for each work-item, even on the same operands.
bool actsForEachLane(const llvm::Instruction &I);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_SHAPES_H
