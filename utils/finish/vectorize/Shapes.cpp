//===- Shapes.cpp - How values differ between work-items ------------------===//

#include "finish/vectorize/Shapes.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace hb {

Shapes::Shapes(Function &F) : Dominators(F), Loops(Dominators) {
  Known[F.getArg(F.arg_size() - 1)] = Shape::Affine;
  // Everything starts out uniform, and only ever moves away from that.
  const ReversePostOrderTraversal<Function *> Blocks(&F);
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const BasicBlock *Block : Blocks) {
      if (!isJoin(Block) && lanesMeetAt(*Block))
        Changed = Joins.insert(Block).second;
      for (const Instruction &I : *Block)
        if (const Shape New = compute(I); New > of(&I)) {
          Known[&I] = New;
          Changed = true;
        }
    }
}

Shape Shapes::compute(const Instruction &I) const {
  if (isa<AllocaInst>(I))
    return Shape::Affine;
  if (isa<PHINode>(I) && isJoin(I.getParent()))
    return Shape::Varying;
  Shape Worst = Shape::Uniform;
  for (const Value *Operand : I.operands())
    Worst = std::max(Worst, of(Operand));
  return Worst == Shape::Affine && !staysAffine(I) ? Shape::Varying : Worst;
}

bool Shapes::staysAffine(const Instruction &I) const {
  auto IsWord = [](const Value *V) { return V->getType()->isIntegerTy(64); };
  switch (I.getOpcode()) {
  case Instruction::Add:
  case Instruction::AddrSpaceCast:
  case Instruction::PHI:
  case Instruction::Sub:
    return true;
  case Instruction::Mul:
    return isUniform(I.getOperand(0)) || isUniform(I.getOperand(1));
  case Instruction::Shl:
    return isUniform(I.getOperand(1));
  case Instruction::Trunc:
    return I.getType()->isIntegerTy(32);
  case Instruction::SExt:
  case Instruction::ZExt:
    return IsWord(&I);
  case Instruction::GetElementPtr:
    return all_of(drop_begin(I.operand_values()), [&](const Value *Index) {
      return isUniform(Index) || IsWord(Index);
    });
  default:
    return false;
  }
}

bool Shapes::lanesLeaveTogether(const Loop &L) const {
  SmallVector<BasicBlock *> Exiting;
  L.getExitingBlocks(Exiting);
  return all_of(Exiting, [&](const BasicBlock *Block) {
    return isUniform(Block->getTerminator()) && Loops.getLoopFor(Block) == &L &&
           Dominators.dominates(Block, L.getLoopLatch());
  });
}

bool Shapes::lanesMeetAt(const BasicBlock &Block) const {
  // All lanes that stay in a loop pass its one latch together.
  if (Loops.isLoopHeader(&Block))
    return false;
  for (const BasicBlock *From : predecessors(&Block))
    for (const Loop *L = Loops.getLoopFor(From); L && !L->contains(&Block);
         L = L->getParentLoop())
      if (!lanesLeaveTogether(*L))
        return true;
  if (!Block.hasNPredecessorsOrMore(2))
    return false;

  // They can have parted anywhere since the dominator.
  const BasicBlock *Start = Dominators[&Block]->getIDom()->getBlock();
  SmallSetVector<const BasicBlock *, 8> Between(pred_begin(&Block),
                                                pred_end(&Block));
  for (size_t I = 0; I != Between.size(); ++I) {
    const BasicBlock *Passed = Between[I];
    if (!isUniform(Passed->getTerminator()) ||
        (Passed != Start && isJoin(Passed)))
      return true;
    if (Passed != Start)
      Between.insert(pred_begin(Passed), pred_end(Passed));
  }
  return false;
}

} // namespace hb
