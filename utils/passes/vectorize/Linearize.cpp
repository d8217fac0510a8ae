//===- Linearize.cpp - Control flow for several work-items ----------------===//
//
// The blocks run one after another, each with a mask of the lanes that reach
// it, and are skipped if none does. A loop repeats while any lane stays in it.
// Blocks nest as they dominate one another, so only phis and masks need
// variables; the optimizer then finds the uniform branches again.
//
//===----------------------------------------------------------------------===//

#include "passes/vectorize/Widener.h"

using namespace llvm;

namespace hb {
namespace {

class Linearizer {
public:
  explicit Linearizer(Widener &Wide)
      : Wide(Wide), B(Wide.B), Known(Wide.Known), Loops(Known.Flow.Loops) {
    for (BasicBlock *Block : Known.Flow.Blocks) {
      if (!Block->isEntryBlock())
        States[parentOf(Block)].Children.push_back(Block);
      State &S = States[Block];
      S.IsReached = createSlot(B, B.getInt1Ty());
      S.Mask = createSlot(B, Wide.wide(B.getInt1Ty()));
      for (PHINode &Phi : Block->phis())
        for (Value *Part : valuesFor(Phi, PoisonValue::get(Phi.getType())))
          Phis[&Phi].Slots.push_back(createSlot(B, Part->getType()));
    }
  }

  void run() {
    Wide.LaneOfPhi = [this](PHINode &Phi, unsigned Lane) -> Value * {
      if (Known.isJoin(Phi.getParent()))
        return nullptr;
      Pending.push_back({&Phi, Lane, createSlot(B, Phi.getType())});
      return load(Pending.back().Slot);
    };
    emit(Known.Flow.Blocks.front(),
         Constant::getAllOnesValue(Wide.wide(B.getInt1Ty())));
    assert(OpenEdges >= 1 && "only returns are left open");

    const IRBuilderBase::InsertPointGuard Guard(B);
    while (!Pending.empty()) {
      const auto [Phi, Lane, Slot] = Pending.pop_back_val();
      for (auto [From, Store] : Phis[Phi].Edges) {
        B.SetInsertPoint(Store);
        B.CreateStore(Wide.laneOf(Phi->getIncomingValueForBlock(From), Lane),
                      Slot);
      }
    }
    Wide.LaneOfPhi = nullptr;
  }

private:
  struct State {
    /// In an order in which no edge leads back.
    SmallVector<BasicBlock *> Children;
    AllocaInst *IsReached, *Mask;
    /// The masks that the edges to this block bring.
    SmallPtrSet<Value *, 2> Brought;
  };

  struct Variable {
    /// One for each part.
    SmallVector<AllocaInst *, 4> Slots;
    /// Where each edge sets them.
    SmallVector<std::pair<BasicBlock *, StoreInst *>, 2> Edges;
  };

  /// One lane of a phi, as a scalar variable that the edges have yet to set.
  struct LaneVariable {
    PHINode *Phi;
    unsigned Lane;
    AllocaInst *Slot;
  };

  /// Emits \p Block and all that nests in it.
  void emit(BasicBlock *Block, Value *Mask) {
    const State &S = States[Block];
    BasicBlock *Top = nullptr;
    if (Loops.isLoopHeader(Block)) {
      B.CreateBr(Top = createBlock(B));
      B.SetInsertPoint(Top);
      B.CreateStore(B.getFalse(), S.IsReached);
      if (!Known.lanesLeaveTogether(*Loops.getLoopFor(Block)))
        Mask = load(S.Mask);
    }
    for (BasicBlock *Child : S.Children)
      reset(Child);
    emitBody(*Block, Mask);

    const size_t OpenBefore = OpenEdges;
    emitTerminator(*Block, Mask);
    for (BasicBlock *Child : S.Children) {
      const State &C = States[Child];
      OpenEdges -= Loops.isLoopHeader(Child) ? 1 : pred_size(Child);
      // If no edge leads past the child, all our lanes come to it.
      if (OpenEdges == OpenBefore) {
        emit(Child, Mask);
        continue;
      }
      const bool KeepsMask = C.Brought.size() == 1 && C.Brought.contains(Mask);
      auto Run = [&] {
        emit(Child, KeepsMask ? Mask : load(C.Mask));
        return Values();
      };
      Wide.choose(load(C.IsReached), Run, [] { return Values(); });
    }

    if (Top) {
      --OpenEdges;
      BasicBlock *After = createBlock(B);
      B.CreateCondBr(load(S.IsReached), Top, After);
      B.SetInsertPoint(After);
    }
  }

  /// The nearest dominator that is in no loop which \p Block is outside of.
  BasicBlock *parentOf(BasicBlock *Block) const {
    for (BasicBlock *Above = Known.Flow.dominatorOf(Block);;
         Above = Known.Flow.dominatorOf(Above))
      if (const Loop *L = Loops.getLoopFor(Above); !L || L->contains(Block))
        return Above;
  }

  Value *load(AllocaInst *Slot) {
    return B.CreateLoad(Slot->getAllocatedType(), Slot);
  }

  /// \p V in the form that \p Phi has.
  Values valuesFor(PHINode &Phi, Value *V) {
    return Known.isUniform(&Phi) ? Values{Wide.scalarOf(V)} : Wide.partsOf(V);
  }

  /// No lane has come yet. Poison tells the optimizer that nothing is carried
  /// over from an earlier iteration, but must not stay in a lane of an index.
  void reset(BasicBlock *Block) {
    const State &S = States[Block];
    auto Forget = [&](AllocaInst *Slot) {
      Type *Ty = Slot->getAllocatedType();
      B.CreateStore(Known.isJoin(Block) && !Ty->isFPOrFPVectorTy()
                        ? Constant::getNullValue(Ty)
                        : PoisonValue::get(Ty),
                    Slot);
    };
    B.CreateStore(B.getFalse(), S.IsReached);
    Forget(S.Mask);
    for (PHINode &Phi : Block->phis())
      for_each(Phis[&Phi].Slots, Forget);
  }

  void emitBody(BasicBlock &Block, Value *Mask) {
    for (Instruction &I : Block) {
      if (auto *Phi = dyn_cast<PHINode>(&I))
        Wide.define(Phi, Values(map_range(Phis[Phi].Slots, [&](auto *Slot) {
                      return load(Slot);
                    })));
      else if (!I.isTerminator())
        Wide.emit(I, Mask);
    }
  }

  void emitTerminator(BasicBlock &Block, Value *Mask) {
    // A return is an edge that never ends.
    OpenEdges += std::max<size_t>(succ_size(&Block), 1);
    if (succ_empty(&Block))
      return;
    Instruction *Branch = Block.getTerminator();
    assert(compat::isBranch(*Branch) && "switches are lowered");
    Value *Scalar = compat::conditionOf(*Branch);
    if (!Scalar)
      return follow(Block, Branch->getSuccessor(0), B.getTrue(), Mask);

    Value *None = Constant::getNullValue(Mask->getType());
    const bool IsUniform = Known.isUniform(Branch);
    Value *Condition =
        IsUniform ? Wide.scalarOf(Scalar) : Wide.partsOf(Scalar).front();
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
        follow(Block, To, B.CreateIsNotNull(Wide.bitsOf(Takes)), Takes);
      }
    }
  }

  /// A join gathers lanes. Any other block is reached by the last edge that
  /// comes this way or by none, so that edge can simply overwrite.
  void follow(BasicBlock &From, BasicBlock *To, Value *IsTaken, Value *Mask) {
    State &S = States[To];
    const bool IsJoin = Known.isJoin(To);
    B.CreateStore(IsJoin ? B.CreateOr(load(S.IsReached), IsTaken) : IsTaken,
                  S.IsReached);
    B.CreateStore(IsJoin ? B.CreateOr(load(S.Mask), Mask) : Mask, S.Mask);
    S.Brought.insert(Mask);
    for (PHINode &Phi : To->phis()) {
      Variable &V = Phis[&Phi];
      const Values New = valuesFor(Phi, Phi.getIncomingValueForBlock(&From));
      StoreInst *Store = nullptr;
      for (auto [Part, Slot] : zip(New, V.Slots))
        Store = B.CreateStore(
            IsJoin ? Wide.blend(Mask, Part, load(Slot)) : Part, Slot);
      V.Edges.emplace_back(&From, Store);
    }
  }

  Widener &Wide;
  IRBuilder<> &B;
  const Shapes &Known;
  const LoopInfo &Loops;
  DenseMap<BasicBlock *, State> States;
  DenseMap<PHINode *, Variable> Phis;
  SmallVector<LaneVariable> Pending;
  /// Those that have been emitted, while their destination has not.
  size_t OpenEdges = 0;
};

} // namespace

void linearize(Widener &Wide) { Linearizer(Wide).run(); }

} // namespace hb
