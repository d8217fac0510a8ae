//===- Linearize.cpp - Control flow for several work-items ----------------===//
//
// The blocks run one after another, each with a mask of the lanes that reach
// it, and are skipped if none does. A loop repeats while any lane stays in it.
// Blocks nest as they dominate one another, so only phis and masks need
// variables; the optimizer then finds the uniform branches again.
//
//===----------------------------------------------------------------------===//

#include "finish/vectorize/Widener.h"

#include "llvm/ADT/PostOrderIterator.h"

using namespace llvm;

namespace hb {
namespace {

class Linearizer {
public:
  Linearizer(Function &F, Widener &Wide)
      : Wide(Wide), B(Wide.B), Known(Wide.Known) {
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
      if (!Block->isEntryBlock())
        States[parentOf(Block)].Children.push_back(Block);
      State &S = States[Block];
      S.IsReached = createSlot(B, B.getInt1Ty());
      S.Mask = createSlot(B, Wide.wide(B.getInt1Ty()));
      for (PHINode &Phi : Block->phis()) {
        Parts &Slots = Phis[&Phi] =
            Wide.partsOf(PoisonValue::get(Phi.getType()), Known.of(&Phi));
        for (Value **Part : Slots.members())
          if (*Part)
            *Part = createSlot(B, (*Part)->getType());
      }
    }
  }

  /// Emits \p Block and all that nests in it.
  void emit(BasicBlock *Block, Value *Mask) {
    const State &S = States[Block];
    BasicBlock *Top = nullptr;
    if (Known.Loops.isLoopHeader(Block)) {
      B.CreateBr(Top = createBlock(B));
      B.SetInsertPoint(Top);
      B.CreateStore(B.getFalse(), S.IsReached);
      if (!Known.lanesLeaveTogether(*Known.Loops.getLoopFor(Block)))
        Mask = load(S.Mask);
    }
    for (BasicBlock *Child : S.Children)
      reset(Child);
    emitBody(*Block, Mask);

    const size_t OpenBefore = OpenEdges;
    emitTerminator(*Block, Mask);
    for (BasicBlock *Child : S.Children) {
      const State &C = States[Child];
      OpenEdges -= Known.Loops.isLoopHeader(Child) ? 1 : pred_size(Child);
      // If no edge leads past the child, all our lanes come to it.
      if (OpenEdges == OpenBefore) {
        emit(Child, Mask);
        continue;
      }
      const bool KeepsMask = Child->getSinglePredecessor() == Block &&
                             Known.isUniform(Block->getTerminator());
      auto Run = [&] {
        emit(Child, KeepsMask ? Mask : load(C.Mask));
        return nullptr;
      };
      Wide.choose(load(C.IsReached), Run, [] { return nullptr; });
    }

    if (Top) {
      --OpenEdges;
      BasicBlock *After = createBlock(B);
      B.CreateCondBr(load(S.IsReached), Top, After);
      B.SetInsertPoint(After);
    }
  }

private:
  struct State {
    /// In an order in which no edge leads back.
    SmallVector<BasicBlock *> Children;
    AllocaInst *IsReached, *Mask;
  };

  /// The nearest dominator that is in no loop which \p Block is outside of.
  BasicBlock *parentOf(BasicBlock *Block) const {
    for (const DomTreeNode *Node = Known.Dominators[Block]->getIDom();;
         Node = Node->getIDom())
      if (const Loop *L = Known.Loops.getLoopFor(Node->getBlock());
          !L || L->contains(Block))
        return Node->getBlock();
  }

  static Type *typeIn(Value *Slot) {
    return cast<AllocaInst>(Slot)->getAllocatedType();
  }
  Value *load(Value *Slot) { return B.CreateLoad(typeIn(Slot), Slot); }

  /// No lane has come yet. Poison tells the optimizer that nothing is carried
  /// over from an earlier iteration.
  void reset(BasicBlock *Block) {
    const State &S = States[Block];
    auto Forget = [&](Value *Slot) {
      B.CreateStore(PoisonValue::get(typeIn(Slot)), Slot);
    };
    B.CreateStore(B.getFalse(), S.IsReached);
    if (Known.isJoin(Block))
      B.CreateStore(Constant::getNullValue(typeIn(S.Mask)), S.Mask);
    else
      Forget(S.Mask);
    for (PHINode &Phi : Block->phis())
      for (Value **Slot : Phis[&Phi].members())
        if (*Slot)
          Forget(*Slot);
  }

  void emitBody(BasicBlock &Block, Value *Mask) {
    for (Instruction &I : Block) {
      if (auto *Phi = dyn_cast<PHINode>(&I)) {
        Parts Loaded = Phis[Phi];
        for (Value **Part : Loaded.members())
          if (*Part)
            *Part = load(*Part);
        Wide.define(Phi, Loaded);
      } else if (!I.isTerminator()) {
        Wide.emit(I, Mask);
      }
    }
  }

  void emitTerminator(BasicBlock &Block, Value *Mask) {
    // A return is an edge that never ends.
    OpenEdges += std::max<size_t>(succ_size(&Block), 1);
    auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
    if (!Branch)
      return;
    if (Branch->isUnconditional())
      return follow(Block, Branch->getSuccessor(0), B.getTrue(), Mask);

    Value *None = Constant::getNullValue(Mask->getType());
    const bool IsUniform = Known.isUniform(Branch);
    Value *Condition = IsUniform ? Wide.scalarOf(Branch->getCondition())
                                 : Wide.vectorOf(Branch->getCondition());
    for (const unsigned I : {0, 1}) {
      BasicBlock *To = Branch->getSuccessor(I);
      Value *Takes = I == 0 ? Condition : B.CreateNot(Condition);
      if (IsUniform) {
        follow(Block, To, Takes,
               Known.isJoin(To) ? B.CreateSelect(Takes, Mask, None) : Mask);
      } else {
        // Unlike an and, this keeps out the poison of lanes that are masked
        // off.
        Takes = B.CreateSelect(Mask, Takes, None);
        follow(Block, To, B.CreateOrReduce(Takes), Takes);
      }
    }
  }

  /// A join gathers lanes. Any other block is reached by the last edge that
  /// comes this way or by none, so that edge can simply overwrite.
  void follow(BasicBlock &From, BasicBlock *To, Value *IsTaken, Value *Mask) {
    const State &S = States[To];
    const bool IsJoin = Known.isJoin(To);
    B.CreateStore(IsJoin ? B.CreateOr(load(S.IsReached), IsTaken) : IsTaken,
                  S.IsReached);
    B.CreateStore(IsJoin ? B.CreateOr(load(S.Mask), Mask) : Mask, S.Mask);
    for (PHINode &Phi : To->phis()) {
      Parts &Slots = Phis[&Phi];
      Parts New =
          Wide.partsOf(Phi.getIncomingValueForBlock(&From), Known.of(&Phi));
      if (IsJoin)
        New.Vector = Wide.blend(Mask, New.Vector, load(Slots.Vector));
      for (auto [Part, Slot] : zip(New.members(), Slots.members()))
        if (*Slot)
          B.CreateStore(*Part, *Slot);
    }
  }

  Widener &Wide;
  IRBuilder<> &B;
  const Shapes &Known;
  DenseMap<BasicBlock *, State> States;
  /// A variable for each part.
  DenseMap<PHINode *, Parts> Phis;
  /// Those that have been emitted, while their destination has not.
  size_t OpenEdges = 0;
};

} // namespace

void linearize(Function &F, Widener &Wide, Value *Mask) {
  Linearizer(F, Wide).emit(&F.getEntryBlock(), Mask);
}

} // namespace hb
