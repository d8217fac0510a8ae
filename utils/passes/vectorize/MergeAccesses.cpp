//===- MergeAccesses.cpp - Several elements for each lane at once ---------===//
//
// Where each work-item walks a row of its own, a load costs an instruction for
// every lane. It is far cheaper to load 16 bytes of each row and to transpose
// them. So such loops are unrolled, and neighbouring accesses become one access
// of a vector, which the Widener transposes.
//
//===----------------------------------------------------------------------===//

#include "passes/vectorize/Queries.h"
#include "passes/vectorize/Shuffles.h"
#include "passes/vectorize/WorkItem.h"

#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Transforms/Scalar/LoopUnrollPass.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

#include <map>

using namespace llvm;

namespace hb {

constexpr unsigned MergedBytes = 16;

static unsigned bytesOf(Instruction &I) {
  return getLoadStoreType(&I)->getPrimitiveSizeInBits() / 8;
}

/// Whether \p I is a short access whose lanes are not neighbours.
static bool isScattered(Instruction &I, const Shapes &Known,
                        const Processor &On) {
  if (!isa<LoadInst, StoreInst>(I) || actsForEachLane(I) ||
      !Access::movesWords(I) || !isPowerOf2_32(bytesOf(I)) ||
      bytesOf(I) >= MergedBytes)
    return false;
  const Value *Pointer = getLoadStorePointerOperand(&I);
  const Access Layout(I, Known.likely(Pointer), Known.lanes(), On);
  return !Known.isUniform(Pointer) && objectOf(Pointer) &&
         !isa<AllocaInst>(objectOf(Pointer)) &&
         (!Layout.IsDense || (Layout.RunBits == 0 && Layout.runs() > 2));
}

namespace {

class Merger {
public:
  Merger(WorkItem &Item, const LaunchFacts &For, BitVector &Alone)
      : Item(Item), For(For), Alone(Alone), On(*Item.F, Item.Analyses) {}

  /// Unrolls the loops that step through scattered rows.
  bool unroll(const Tile &Lanes) {
    constexpr size_t LongestBody = 64;
    const ControlFlow Flow(*Item.F);
    const Shapes Known(Flow, For, Lanes);
    bool Found = false;
    for (Loop *L :
         Item.Analyses.getResult<LoopAnalysis>(*Item.F).getLoopsInPreorder()) {
      BasicBlock &Body = *L->getHeader();
      if (L->getNumBlocks() != 1 || Body.size() > LongestBody ||
          !Known.isUniform(Body.getTerminator()) || any_of(Body, isBarrierOf))
        continue;
      unsigned Count = 1;
      for (Instruction &I : Body)
        if (isScattered(I, Known, On))
          if (const unsigned Step = stepOf(I, *L); isPowerOf2_32(Step))
            Count = std::max(Count, MergedBytes / Step);
      if (Count == 1)
        continue;
      L->setLoopID(nullptr);
      addStringMetadataToLoop(L, "llvm.loop.unroll.count", Count);
      Found = true;
    }
    if (Found) {
      Item.Analyses.invalidate(*Item.F, PreservedAnalyses::none());
      FunctionPassManager Passes;
      Passes.addPass(LoopUnrollPass(
          LoopUnrollOptions(2, /*OnlyWhenForced=*/true).setRuntime(true)));
      Passes.run(*Item.F, Item.Analyses);
      Item.canonicalize();
    }
    return Found;
  }

  bool merge(const Tile &Lanes) {
    std::vector<Row> Rows;
    {
      const ControlFlow Flow(*Item.F);
      const Shapes Known(Flow, For, Lanes);
      for (BasicBlock &Block : *Item.F)
        findRows(Block, Known, Rows);
    }
    bool Changed = false;
    for (const Row &R : Rows)
      for (auto First = R.begin(); First != R.end();) {
        SmallVector<Instruction *, 16> Run;
        const unsigned Bytes = bytesOf(*First->second);
        for (auto Next = First;
             Next != R.end() && Run.size() * Bytes != MergedBytes &&
             Next->first == First->first + int64_t(Run.size() * Bytes);
             ++Next)
          Run.push_back(Next->second);
        Run.truncate(std::bit_floor(Run.size()));
        std::advance(First, Run.size());
        if (Run.size() > 1 && canMeet(Run)) {
          combine(Run);
          Changed = true;
        }
      }
    Item.Analyses.invalidate(*Item.F, PreservedAnalyses::none());
    return Changed;
  }

private:
  /// Accesses of one kind, by their distance from the first.
  using Row = std::map<int64_t, Instruction *>;

  static bool isBarrierOf(const Instruction &I) { return isBarrier(&I); }

  ScalarEvolution &evolution() {
    return Item.Analyses.getResult<ScalarEvolutionAnalysis>(*Item.F);
  }

  /// Where \p I is in its object. Within a small one the low word says it all,
  /// whether or not an index has wrapped around.
  const SCEV *offsetOf(Instruction &I) {
    ScalarEvolution &SE = evolution();
    const SCEV *Offset =
        SE.removePointerBase(SE.getSCEV(getLoadStorePointerOperand(&I)));
    return For.IsSmall
               ? SE.getTruncateExpr(Offset, Type::getInt32Ty(I.getContext()))
               : Offset;
  }

  /// How far each iteration moves \p I; zero if that varies.
  unsigned stepOf(Instruction &I, const Loop &L) {
    const auto *Walk = dyn_cast<SCEVAddRecExpr>(offsetOf(I));
    const auto *Step =
        Walk && Walk->getLoop() == &L
            ? dyn_cast<SCEVConstant>(Walk->getStepRecurrence(evolution()))
            : nullptr;
    return Step ? Step->getAPInt().getLimitedValue(UINT32_MAX) : 0;
  }

  std::optional<int64_t> distance(Instruction &From, Instruction &To) {
    ScalarEvolution &SE = evolution();
    auto Base = [&](Instruction &I) {
      return SE.getPointerBase(SE.getSCEV(getLoadStorePointerOperand(&I)));
    };
    if (Base(From) != Base(To))
      return std::nullopt;
    const auto *Bytes =
        dyn_cast<SCEVConstant>(SE.getMinusSCEV(offsetOf(To), offsetOf(From)));
    if (!Bytes || !Bytes->getAPInt().isSignedIntN(16))
      return std::nullopt;
    return Bytes->getAPInt().getSExtValue();
  }

  void findRows(BasicBlock &Block, const Shapes &Known,
                std::vector<Row> &Rows) {
    // Looking back no further keeps the time linear.
    constexpr size_t Window = 32;
    const size_t Before = Rows.size();
    for (Instruction &I : Block) {
      if (!isScattered(I, Known, On))
        continue;
      auto Takes = [&](Row &R) {
        Instruction &First = *R.at(0);
        if (First.getOpcode() != I.getOpcode() ||
            getLoadStoreType(&First) != getLoadStoreType(&I))
          return false;
        const std::optional<int64_t> Bytes = distance(First, I);
        return Bytes && R.emplace(*Bytes, &I).second;
      };
      if (none_of(
              MutableArrayRef<Row>(Rows).drop_front(Before).take_back(Window),
              Takes))
        Rows.push_back({{0, &I}});
    }
  }

  /// Whether \p Object is apart from all others.
  bool isAlone(const Value *Object) {
    const auto *Parameter = dyn_cast<Argument>(Object);
    if (!Parameter || Parameter->getArgNo() >= Item.Kernel.arg_size())
      return true;
    if (!For.argument(Parameter->getArgNo()).IsAlone)
      return false;
    Alone.set(Parameter->getArgNo());
    return true;
  }

  bool mayPass(Instruction &Moved, Instruction &Other) {
    if (!Other.mayWriteToMemory() &&
        (isa<LoadInst>(Moved) || !Other.mayReadFromMemory()))
      return true;
    if (!isa<LoadInst, StoreInst>(Other) || actsForEachLane(Other))
      return false;
    const Value *Ours = objectOf(getLoadStorePointerOperand(&Moved)),
                *Theirs = objectOf(getLoadStorePointerOperand(&Other));
    if (Theirs && Ours != Theirs)
      return isAlone(Theirs) || isAlone(Ours);
    const std::optional<int64_t> Bytes = distance(Moved, Other);
    return Bytes && bytesOf(Other) != 0 &&
           (*Bytes >= bytesOf(Moved) || -*Bytes >= bytesOf(Other));
  }

  /// Loads meet at the first of them, and stores at the last.
  static Instruction *meetingPlace(ArrayRef<Instruction *> Run) {
    const auto [First, Last] = std::minmax_element(
        Run.begin(), Run.end(), std::mem_fn(&Instruction::comesBefore));
    return isa<LoadInst>(*First) ? *First : *Last;
  }

  bool canMeet(ArrayRef<Instruction *> Run) {
    Instruction *Place = meetingPlace(Run);
    for (Instruction *I : Run)
      for (Instruction *Other = I; Other != Place;) {
        Other = isa<LoadInst>(I) ? Other->getPrevNode() : Other->getNextNode();
        if (!is_contained(Run, Other) && !mayPass(*I, *Other))
          return false;
      }
    return true;
  }

  static void combine(ArrayRef<Instruction *> Run) {
    Instruction *Place = meetingPlace(Run);
    IRBuilder<> B(Place);
    Type *Each = getLoadStoreType(Place);
    const unsigned Width = lanesOf(Each);
    auto *Ty = FixedVectorType::get(Each->getScalarType(), Width * Run.size());
    Value *Start = B.CreateConstGEP1_64(Each, getLoadStorePointerOperand(Place),
                                        Run.begin() - find(Run, Place));
    if (isa<LoadInst>(Place)) {
      Value *All = B.CreateAlignedLoad(Ty, Start, Align());
      Values Parts;
      for (unsigned N = 0; N != Run.size(); ++N)
        Parts.push_back(Each->isVectorTy() ? B.CreateShuffleVector(
                                                 All, createSequentialMask(
                                                          N * Width, Width, 0))
                                           : B.CreateExtractElement(All, N));
      for (auto [Load, Part] : zip(Run, Parts))
        replace(*Load, Part);
      return;
    }
    Value *All = PoisonValue::get(Ty);
    for (unsigned N = 0; N != Width * Run.size(); ++N) {
      Value *Stored = Run[N / Width]->getOperand(0);
      All = B.CreateInsertElement(
          All,
          Each->isVectorTy() ? B.CreateExtractElement(Stored, N % Width)
                             : Stored,
          N);
    }
    B.CreateAlignedStore(All, Start, Align());
    for (Instruction *Store : Run)
      Store->eraseFromParent();
  }

  WorkItem &Item;
  const LaunchFacts &For;
  BitVector &Alone;
  const Processor On;
};

} // namespace

bool mergeAccesses(WorkItem &Item, const LaunchFacts &For, const Tile &Lanes,
                   BitVector &Alone) {
  Merger M(Item, For, Alone);
  const bool IsUnrolled = M.unroll(Lanes);
  return M.merge(Lanes) || IsUnrolled;
}

} // namespace hb
