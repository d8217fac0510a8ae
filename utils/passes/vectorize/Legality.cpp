//===- Legality.cpp - Whether work-items can run in lockstep --------------===//

#include "passes/vectorize/Grouping.h"
#include "passes/vectorize/Queries.h"
#include "passes/vectorize/WorkItem.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace hb {

/// Whether \p V is of a type that can be given lanes.
static bool hasPlainType(const Value *V) {
  const Type *Ty = V->getType();
  if (Ty->isStructTy())
    return isa<CallInst, AtomicCmpXchgInst>(V) &&
           none_of(Ty->subtypes(), std::mem_fn(&Type::isAggregateType)) &&
           none_of(Ty->subtypes(), std::mem_fn(&Type::isVectorTy)) &&
           all_of(V->users(),
                  [](const User *U) { return isa<ExtractValueInst>(U); });
  return Ty->isVoidTy() || Ty->isPointerTy() || Ty->isIntOrIntVectorTy() ||
         Ty->isFPOrFPVectorTy() || Ty->isLabelTy() || Ty->isMetadataTy();
}

bool hasPlainTypes(const Instruction &I) {
  return hasPlainType(&I) && all_of(I.operand_values(), hasPlainType);
}

static MaybeRefusal checkCall(const CallInst &Call, const ControlFlow &Flow) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee)
    return Refusal("it calls through a pointer, or has inline assembly", &Call);
  if (groupingOfBuiltin(*Callee) != Grouping::Ignored)
    return Refusal("it calls " + driverName(*Callee) +
                       ", which the driver runs for a whole group",
                   &Call);
  // Lanes would change the order of the lines, and gain nothing.
  if (Callee->getName().contains("printf") &&
      Flow.PostDominators.dominates(Call.getParent(), &Flow.F.front()))
    return Refusal("every work-item prints", &Call);
  return std::nullopt;
}

static MaybeRefusal checkInstruction(const Instruction &I,
                                     const ControlFlow &Flow) {
  if (!hasPlainTypes(I))
    return Refusal("it has a value of a type that cannot be given lanes", &I);
  for (const Value *Operand : I.operand_values())
    if (const GlobalVariable *Variable = variableIn(Operand))
      return Refusal(
          "it uses the program-scope variable " + Variable->getName(), &I);
  if (const auto *Slot = dyn_cast<AllocaInst>(&I);
      Slot && (Slot->isArrayAllocation() || !Slot->isStaticAlloca()))
    return Refusal("it has a private array of variable size", &I);
  if (I.isTerminator() && !compat::isBranch(I) &&
      !isa<ReturnInst, UnreachableInst>(I))
    return Refusal("it has an indirect branch", &I);
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call ? checkCall(*Call, Flow) : std::nullopt;
}

/// A loop that tries a compare-and-swap again until no other got in between. A
/// lock's loop differs in that it waits for one fixed value.
static bool retriesUpdate(const Loop &L) {
  return any_of(L.blocks(), [&](const BasicBlock *Block) {
    return any_of(*Block, [&](const Instruction &I) {
      const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I);
      return Swap && !L.isLoopInvariant(Swap->getCompareOperand());
    });
  });
}

/// What \p L may be waiting for another work-item to change; null if nothing.
/// That one could be a lane that waits for the loop to end.
static const Instruction *awaitedBy(const Loop &L) {
  SmallSetVector<const Instruction *, 16> Steering;
  for (const BasicBlock *Block : L.blocks())
    Steering.insert(Block->getTerminator());
  for (size_t Next = 0; Next != Steering.size(); ++Next) {
    const Instruction *I = Steering[Next];
    if (I->isAtomic() || I->isVolatile())
      return retriesUpdate(L) ? nullptr : I;
    if (const auto *Call = dyn_cast<CallInst>(I);
        Call && Call->getCalledOperand()->getName().contains("atom"))
      return I;
    for (const Value *Operand : I->operand_values())
      if (const auto *Source = dyn_cast<Instruction>(Operand);
          Source && L.contains(Source))
        Steering.insert(Source);
  }
  return nullptr;
}

MaybeRefusal checkLockstep(const ControlFlow &Flow) {
  SmallPtrSet<const BasicBlock *, 32> Passed;
  for (const BasicBlock *Block : Flow.Blocks) {
    Passed.insert(Block);
    for (const Instruction &I : *Block)
      if (MaybeRefusal Reason = checkInstruction(I, Flow))
        return Reason;
    for (const BasicBlock *To : successors(Block))
      if (Passed.contains(To) && !Flow.Dominators.dominates(To, Block))
        return Refusal("it jumps into the middle of a loop",
                       Block->getTerminator());
  }
  for (const Loop *L : Flow.Loops.getLoopsInPreorder()) {
    assert(L->isLoopSimplifyForm() && "only an indirect branch prevents that");
    if (const Instruction *Awaited = awaitedBy(*L))
      return Refusal("a loop may wait for another work-item", Awaited);
  }
  return std::nullopt;
}

} // namespace hb
