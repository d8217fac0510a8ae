//===- Blocks.cpp - The loops over a block's vectors ----------------------===//
//
// If a block has several vectors, each runs until its next barrier in turn:
//
//   do
//     for (each vector)
//       switch (resume[vector]) {
//       case 0: ...; resume[vector] = 1; waiting = true; continue;
//       case 1: ...
//       }
//   while (waiting);
//
// What a vector needs beyond a barrier is kept in an array by vector. No code
// is copied, wherever the barriers stand.
//
//===----------------------------------------------------------------------===//

#include "passes/vectorize/Queries.h"
#include "passes/vectorize/Twin.h"

#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace hb {

/// Whether \p I is still needed at the start of one of \p Blocks.
static bool isLiveInto(const Instruction &I,
                       const SmallPtrSetImpl<BasicBlock *> &Blocks) {
  SmallVector<const BasicBlock *> Pending;
  for (const Use &U : I.uses()) {
    const auto *Phi = dyn_cast<PHINode>(U.getUser());
    Pending.push_back(Phi ? Phi->getIncomingBlock(U)
                          : cast<Instruction>(U.getUser())->getParent());
  }
  SmallPtrSet<const BasicBlock *, 16> Seen = {I.getParent()};
  while (!Pending.empty()) {
    const BasicBlock *Block = Pending.pop_back_val();
    if (!Seen.insert(Block).second)
      continue;
    if (Blocks.contains(Block))
      return true;
    append_range(Pending, predecessors(Block));
  }
  return false;
}

namespace {

class BlockLoops {
public:
  BlockLoops(Function &Body, const LaunchFacts &For, const Tile &Lanes)
      : Body(Body), For(For), Lanes(Lanes), B(Body.getContext()),
        Start(&Body.front()), Returns(collect<ReturnInst>(Body)) {
    for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension)
      Vectors *= vectorsAlong(Dimension);
  }

  void run() {
    splitAtBarriers();
    const SmallVector<AllocaInst *> Slots = collect<AllocaInst>(Body);
    B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", &Body, Start));
    for (AllocaInst *Slot : Slots) {
      Slot->removeFromParent();
      B.Insert(Slot);
    }
    createLoop(B, parameter(BlockCountParameter), 1, [&](Value *Done) {
      BlockId[0] = B.CreateAdd(parameter(FirstBlockParameter), Done);
      for (const unsigned Dimension : {1, 2})
        BlockId[Dimension] = parameter(FirstBlockParameter + Dimension);
      if (Resumes.empty())
        forEachVector([&](Value *) { enter(); });
      else
        emitRounds(Slots);
    });
    B.CreateRetVoid();
  }

private:
  uint64_t vectorsAlong(unsigned Dimension) const {
    return divideCeil(For.blockSize(Dimension), Lanes.extent(Dimension));
  }

  Value *parameter(unsigned Which) {
    return Body.getArg(Body.arg_size() - BodyParameters + Which);
  }

  /// Leaves in slots all that lives across a barrier.
  void splitAtBarriers() {
    for (CallInst *Call : collect<CallInst>(Body)) {
      if (!isBarrier(Call))
        continue;
      // The lanes of one vector are always in step.
      if (Vectors > 1)
        Resumes.push_back(Call->getParent()->splitBasicBlock(Call));
      Call->eraseFromParent();
    }
    const SmallPtrSet<BasicBlock *, 8> Resumed(Resumes.begin(), Resumes.end());
    SmallVector<Instruction *> Kept;
    for (Instruction &I : instructions(Body))
      if (!Resumes.empty() && !isa<AllocaInst>(I) && !Query::of(&I) &&
          isLiveInto(I, Resumed))
        Kept.push_back(&I);
    for (Instruction *I : Kept)
      DemoteRegToStack(*I);
  }

  /// Calls \p Emit with the number of the vector, in loops over all of them.
  void forEachVector(function_ref<void(Value *)> Emit,
                     unsigned Left = Dimensions, Value *Number = nullptr) {
    if (Left == 0)
      return Emit(Number);
    const unsigned Dimension = Left - 1;
    Value *Count = B.getInt64(vectorsAlong(Dimension));
    createLoop(B, Count, 1, [&](Value *Index) {
      LocalId[Dimension] =
          B.CreateMul(Index, B.getInt64(Lanes.extent(Dimension)));
      forEachVector(Emit, Dimension,
                    Number ? B.CreateAdd(B.CreateMul(Number, Count), Index)
                           : Index);
    });
  }

  Value *answer(Query Asked) {
    const unsigned Dimension = Asked.Dimension;
    switch (Asked.What) {
    case Query::LocalId:
      return LocalId[Dimension];
    case Query::BlockId:
      return BlockId[Dimension];
    case Query::GlobalId: {
      Value *Id = B.CreateAdd(
          B.CreateMul(BlockId[Dimension], B.getInt64(For.blockSize(Dimension))),
          LocalId[Dimension]);
      return For.HasOffset
                 ? B.CreateAdd(Id, parameter(GlobalOffsetParameter + Dimension))
                 : Id;
    }
    case Query::GlobalOffset:
      return parameter(GlobalOffsetParameter + Dimension);
    case Query::GlobalSize:
      return parameter(GlobalSizeParameter + Dimension);
    case Query::WorkDim:
      return parameter(WorkDimParameter);
    default:
      llvm_unreachable("the Widener has answered those about lanes");
    }
  }

  /// Runs the vector code from where \p Resume says, or from its start.
  void enter(Value *Resume = nullptr) {
    for (CallInst *Call : collect<CallInst>(Body))
      if (const std::optional<Query> Asked = Query::of(Call))
        replace(*Call, answer(*Asked));
    BasicBlock *Next = createBlock(B);
    SwitchInst *Dispatch =
        B.CreateSwitch(Resume ? Resume : B.getInt32(0), Next);
    Dispatch->addCase(B.getInt32(0), Start);
    for (ReturnInst *Return : Returns)
      ReplaceInstWithInst(Return, compat::UncondBrInst::Create(Next));
    for (BasicBlock *Block : Resumes) {
      ReplaceInstWithInst(Block->getSinglePredecessor()->getTerminator(),
                          compat::UncondBrInst::Create(Next));
      Dispatch->addCase(B.getInt32(Dispatch->getNumCases()), Block);
    }
    B.SetInsertPoint(Next);
  }

  void emitRounds(ArrayRef<AllocaInst *> Slots) {
    AllocaInst *Places = createSlot(B, ArrayType::get(B.getInt32Ty(), Vectors)),
               *IsWaiting = createSlot(B, B.getInt1Ty());
    B.CreateMemSet(Places, B.getInt8(0), Vectors * sizeof(uint32_t), Align());
    BasicBlock *Round = createBlock(B);
    B.CreateBr(Round);
    B.SetInsertPoint(Round);
    B.CreateStore(B.getFalse(), IsWaiting);

    forEachVector([&](Value *Number) {
      for (AllocaInst *Slot : Slots)
        keepByVector(*Slot, Number);
      Value *Place = B.CreateInBoundsGEP(B.getInt32Ty(), Places, Number);
      Value *Resume = B.CreateLoad(B.getInt32Ty(), Place);
      // Unless it comes to a barrier, the vector has finished.
      B.CreateStore(B.getInt32(-1), Place);
      for (size_t N = 0; N != Resumes.size(); ++N) {
        IRBuilder<> Before(Resumes[N]->getSinglePredecessor()->getTerminator());
        Before.CreateStore(B.getInt32(N + 1), Place);
        Before.CreateStore(B.getTrue(), IsWaiting);
      }
      enter(Resume);
    });
    BasicBlock *After = createBlock(B);
    B.CreateCondBr(B.CreateLoad(B.getInt1Ty(), IsWaiting), Round, After);
    B.SetInsertPoint(After);
  }

  void keepByVector(AllocaInst &Slot, Value *Number) {
    Type *Share = ArrayType::get(
        B.getInt8Ty(),
        alignTo(Body.getParent()->getDataLayout().getTypeAllocSize(
                    Slot.getAllocatedType()),
                Slot.getAlign()));
    Slot.setAllocatedType(ArrayType::get(Share, Vectors));
    Value *Own = B.CreateInBoundsGEP(Share, &Slot, Number);
    Slot.replaceUsesWithIf(Own,
                           [&](const Use &U) { return U.getUser() != Own; });
  }

  Function &Body;
  const LaunchFacts &For;
  const Tile &Lanes;
  IRBuilder<> B;
  BasicBlock *const Start;
  const SmallVector<ReturnInst *> Returns;
  uint64_t Vectors = 1;
  /// The blocks that follow barriers.
  SmallVector<BasicBlock *> Resumes;
  std::array<Value *, Dimensions> BlockId = {}, LocalId = {};
};

} // namespace

void loopOverBlocks(Function &Body, const LaunchFacts &For, const Tile &Lanes) {
  BlockLoops(Body, For, Lanes).run();
}

} // namespace hb
