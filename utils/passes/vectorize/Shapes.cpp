//===- Shapes.cpp - How values differ between the lanes of a vector -------===//
//
// The fixed point, and where control flow diverges. ShapeRules.cpp has the
// arithmetic.
//
//===----------------------------------------------------------------------===//

#include "passes/vectorize/Shapes.h"

#include "passes/cpu/DeferBuiltins.h"
#include "passes/vectorize/Queries.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"

#include <bit>

using namespace llvm;

namespace hb {

std::string Tile::describe() const {
  std::string Text = utostr(lanes()) + " lanes";
  if (extent(0) == lanes())
    return Text;
  Text += " (" + utostr(extent(0)) + " x " + utostr(extent(1));
  return Text + (extent(2) == 1 ? "" : " x " + utostr(extent(2))) +
         " work-items)";
}

int64_t Shape::offsetOf(unsigned Lane) const {
  uint64_t Sum = 0;
  for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit)
    if (Lane >> Bit & 1)
      Sum += Steps[Bit];
  return Sum;
}

unsigned Shape::commonZeros() const {
  unsigned Common = Zeros;
  for (const uint64_t Step : Steps)
    Common = std::min<unsigned>(Common, std::countr_zero(Step));
  return Common;
}

Shape Shape::meet(const Shape &Other) const {
  Shape Both{Depends | Other.Depends, Opaque | Other.Opaque, Steps,
             std::min(Zeros, Other.Zeros), IsExact && Other.IsExact};
  for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit) {
    if (Steps[Bit] == Other.Steps[Bit])
      continue;
    Both.Opaque |= 1U << Bit;
    Both.Zeros = std::min<unsigned>(
        Both.Zeros, std::countr_zero(uint64_t(Steps[Bit] | Other.Steps[Bit])));
    Both.Steps[Bit] = 0;
  }
  return Both;
}

ControlFlow::ControlFlow(Function &F)
    : F(F), Dominators(F), PostDominators(F), Loops(Dominators) {
  append_range(Blocks, ReversePostOrderTraversal<Function *>(&F));
}

bool ControlFlow::closesRegion(const BasicBlock *Block) const {
  const BasicBlock *Entry = dominatorOf(Block);
  return Loops.getLoopFor(Entry) == Loops.getLoopFor(Block) &&
         PostDominators.dominates(Block, Entry);
}

bool hasVectorForm(const CallInst &Call) {
  const Intrinsic::ID ID = Call.getIntrinsicID();
  return isDeferred(Call) || ID == Intrinsic::arithmetic_fence ||
         (isTriviallyVectorizable(ID) && ID != Intrinsic::powi &&
          !Call.getType()->isStructTy());
}

bool actsForEachLane(const Instruction &I) {
  if (isa<FenceInst>(I) || isBarrier(&I))
    return false;
  if (I.isAtomic() || I.isVolatile())
    return true;
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && !Call->onlyReadsMemory() && !isa<MemSetInst, MemCpyInst>(Call);
}

Shapes::Shapes(const ControlFlow &Flow, const LaunchFacts &For, Tile Lanes)
    : Flow(Flow), For(For), Lanes(std::move(Lanes)) {
  assert(this->Lanes.Axes.size() <= MostLaneBits && "too many lanes");
  findSure();
  findLikely();
}

Shape Shapes::lookUp(const Value *V, const Map &In) const {
  if (const auto *Number = dyn_cast<ConstantInt>(V))
    return {.Zeros = unsigned(std::countr_zero(
                Number->getValue().zextOrTrunc(64).getZExtValue()))};
  if (const auto *Parameter = dyn_cast<Argument>(V))
    return {.Zeros = For.argument(Parameter->getArgNo()).Zeros};
  return In.lookup(V);
}

/// A shape only ever gets weaker, so the iteration ends.
bool Shapes::update(Map &In, const Instruction &I, Shape New) const {
  auto [Entry, IsFirst] = In.try_emplace(&I, New);
  New = New.meet(Entry->second);
  return std::exchange(Entry->second, New) != New || IsFirst;
}

Shape Shapes::ofPhi(const PHINode &Phi, const Map &In) const {
  if (isJoin(Phi.getParent()))
    return Shape::varying(Lanes.lanes() - 1);
  // What comes around a loop is assumed to agree, until it has been seen.
  std::optional<Shape> All;
  for (const Value *Incoming : Phi.incoming_values())
    if (!isa<Instruction>(Incoming) || In.count(Incoming))
      All = lookUp(Incoming, In).meet(All.value_or(lookUp(Incoming, In)));
  assert(All && "a block comes after one of its predecessors");
  return *All;
}

void Shapes::findSure() {
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const BasicBlock *Block : Flow.Blocks) {
      if (!isJoin(Block) && lanesMeetAt(*Block))
        Changed = Joins.insert(Block).second;
      for (const Instruction &I : *Block) {
        const auto *Phi = dyn_cast<PHINode>(&I);
        Changed |= update(Sure, I, Phi ? ofPhi(*Phi, Sure) : compute(I, Sure));
      }
    }
}

void Shapes::findLikely() {
  for (bool Changed = true; std::exchange(Changed, false);) {
    for (const BasicBlock *Block : Flow.Blocks)
      for (const Instruction &I : *Block) {
        Shape New = of(&I);
        if (New.Opaque != 0 && I.getType()->isIntOrPtrTy() &&
            !I.mayReadOrWriteMemory()) {
          const auto *Phi = dyn_cast<PHINode>(&I);
          New = Phi ? ofPhi(*Phi, Likely) : compute(I, Likely);
          // A phi is checked afresh, which spares a loop one more variable.
          if (Phi && New != of(&I))
            Guesses.insert(&I);
          if (const std::optional<Shape> Better = guess(I);
              Better &&
              std::popcount(Better->Opaque) < std::popcount(New.Opaque)) {
            New = *Better;
            Guesses.insert(&I);
          }
        }
        Changed |= update(Likely, I, New);
      }
    if (Guesses.empty())
      return Likely.clear();
  }
}

bool Shapes::lanesLeaveTogether(const Loop &L) const {
  SmallVector<BasicBlock *> Exiting;
  L.getExitingBlocks(Exiting);
  return all_of(Exiting, [&](const BasicBlock *Block) {
    return isUniform(Block->getTerminator()) &&
           Flow.Loops.getLoopFor(Block) == &L &&
           Flow.Dominators.dominates(Block, L.getLoopLatch());
  });
}

bool Shapes::lanesMeetAt(const BasicBlock &Block) const {
  // All lanes that stay in a loop pass its one latch together.
  if (Lanes.lanes() == 1 || Flow.Loops.isLoopHeader(&Block))
    return false;
  for (const BasicBlock *From : predecessors(&Block))
    for (const Loop *L = Flow.Loops.getLoopFor(From); L && !L->contains(&Block);
         L = L->getParentLoop())
      if (!lanesLeaveTogether(*L))
        return true;
  if (!Block.hasNPredecessorsOrMore(2))
    return false;

  // They can have parted at any branch since the dominator, unless they have
  // met again on the way.
  const BasicBlock *Start = Flow.dominatorOf(&Block);
  SmallSetVector<const BasicBlock *, 8> Between(pred_begin(&Block),
                                                pred_end(&Block));
  for (size_t I = 0; I != Between.size(); ++I) {
    const BasicBlock *Passed = Between[I];
    if (!isUniform(Passed->getTerminator()))
      return true;
    while (Passed != Start && Flow.closesRegion(Passed))
      Passed = Flow.dominatorOf(Passed);
    if (Passed != Start)
      Between.insert(pred_begin(Passed), pred_end(Passed));
  }
  return false;
}

} // namespace hb
