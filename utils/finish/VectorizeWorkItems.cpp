//===- VectorizeWorkItems.cpp - Several work-items at once ----------------===//
//
// PoCL runs a work-group as a loop, and leaves that to LLVM's loop vectorizer.
// That gives up on a kernel with a loop of its own or with short vectors, and
// misjudges what half costs. So here the first work-item of each row does the
// work of the whole row, in vector code, and the others return at once:
//
//   if (get_local_size(0) >= 16) {
//     if (get_local_id(0) == 0)
//       row(arguments);
//   } else {
//     ...the kernel as it was
//   }
//
// PoCL compiles for each size of work-group, so one branch remains. Every lane
// does the scalar code's operations, so no result changes. Kernels with
// barriers or atomics stay as they are.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/vectorize/Widener.h"
#include "finish/vectorize/WorkItem.h"

#include "llvm/Analysis/TargetTransformInfo.h"

using namespace llvm;

namespace hb {

/// One register of floats with AVX-512, and two with AVX2.
constexpr unsigned FullWidth = 16;

/// Rounding after each operator makes long chains, and a processor cannot look
/// far enough ahead to overlap them. So a kernel of up to this many
/// instructions runs several vectors side by side, for as long as it can fill
/// them.
constexpr unsigned ShortKernel = 400;

namespace {

struct Plan {
  /// The work-items in one vector, and in those that run side by side.
  unsigned Lanes = 0, Interleaved = 0;
  /// Whether the processor can mask loads and stores of halves.
  bool HasMasks = false;
};

} // namespace

/// How many work-items fill a vector; zero if \p Item computes nothing in half.
static unsigned lanesFor(Function &Item) {
  unsigned Widest = 1;
  bool ComputesInHalf = false;
  for (const Instruction &I : instructions(Item)) {
    if (!isa<BinaryOperator, UnaryOperator, CmpInst, CallInst, FPExtInst,
             FPTruncInst>(I) ||
        I.getNumOperands() == 0)
      continue;
    const Value *Operand = I.getOperand(0);
    ComputesInHalf |= isHalf(&I) || isHalf(Operand);
    Widest =
        std::max({Widest, lanesOf(I.getType()), lanesOf(Operand->getType())});
  }
  return ComputesInHalf ? FullWidth / PowerOf2Ceil(Widest) : 0;
}

static Plan planFor(Function &Item, const Shapes &Known, Span Of,
                    const TargetTransformInfo &Processor) {
  Plan How{.Lanes = lanesFor(Item),
           .HasMasks = Processor.isTypeLegal(
               FixedVectorType::get(Type::getInt1Ty(Item.getContext()), 32))};
  How.Interleaved = How.Lanes;
  if (Of == Span::Group || Item.getInstructionCount() > ShortKernel)
    return How;
  // Four registers for each value. A loop keeps more values alive, and one over
  // whole vectors overlaps its own iterations.
  const unsigned Vectors = How.HasMasks ? 4 : 2;
  if (Known.Loops.empty())
    How.Interleaved *= Vectors;
  else if (How.Lanes > 1)
    How.Interleaved *= Vectors / 2;
  return How;
}

/// A function like \p Item that runs as many work-items as its last argument
/// says.
static Function *createSpan(Function &Item, const Shapes &Known,
                            const Plan &How, const Twine &Name) {
  Function *F = Function::Create(Item.getFunctionType(), Item.getLinkage(),
                                 Name, Item.getParent());
  F->setAttributes(Item.getAttributes());
  // Out of line, it leaves PoCL a loop that is small enough to be peeled away.
  F->removeFnAttr(Attribute::AlwaysInline);
  F->addFnAttr(Attribute::NoInline);
  F->removeFnAttr("min-legal-vector-width");
  F->addFnAttr("prefer-vector-width", "512");

  IRBuilder<> B(BasicBlock::Create(F->getContext(), "", F));
  const unsigned Last = F->arg_size() - 1;
  Value *Done = B.getInt64(0);
  // Runs the work-items from Done to End.
  auto EmitLoop = [&](unsigned Step, Value *End, bool IsMasked) {
    Widener Wide(B, Known, Step, How.HasMasks);
    for (auto [Old, New] : zip(Item.args(), F->args()))
      Wide.define(&Old, {&New});
    Value *Count = B.CreateSub(End, Done);
    auto Body = [&](Value *First) {
      Wide.define(Item.getArg(Last),
                  {B.CreateAdd(Done, First), B.getInt64(1), B.getTrue()});
      linearize(Item, Wide,
                Wide.firstLanes(IsMasked ? B.CreateSub(Count, First)
                                         : B.getInt64(Step)));
    };
    Wide.choose(
        B.CreateIsNull(Count), [] { return nullptr; },
        [&] { return keepRolled(*createLoop(B, Count, Step, Body)), nullptr; });
    Done = End;
  };
  if (How.Interleaved > How.Lanes)
    EmitLoop(How.Interleaved,
             B.CreateAnd(F->getArg(Last), -uint64_t(How.Interleaved)),
             /*IsMasked=*/false);
  EmitLoop(How.Lanes, F->getArg(Last), /*IsMasked=*/true);
  B.CreateRetVoid();
  return F;
}

/// Puts in front of \p Kernel the test that calls \p Vectorized for spans of at
/// least \p Least work-items.
static void dispatch(Function &Kernel, Function &Vectorized, Span Of,
                     unsigned Least) {
  BasicBlock &Entry = Kernel.getEntryBlock();
  BasicBlock *Scalar = Entry.splitBasicBlock(
      find_if(Entry, [](Instruction &I) { return !isa<AllocaInst>(I); }));
  for (AllocaInst *Slot : collect<AllocaInst>(Kernel))
    if (Slot->getParent() == Scalar)
      Slot->moveBefore(Entry, Entry.begin());
  Entry.getTerminator()->eraseFromParent();

  IRBuilder<> B(&Entry);
  Value *Count = B.getInt64(1), *Id = B.getInt64(0);
  for (unsigned Dimension = 0; Dimension != (Of == Span::Row ? 1 : 3);
       ++Dimension) {
    Count = B.CreateMul(callQuery(B, "get_local_size", Dimension), Count);
    Id = B.CreateOr(callQuery(B, "get_local_id", Dimension), Id);
  }
  BasicBlock *Vector = createBlock(B), *First = createBlock(B),
             *Done = createBlock(B);
  B.CreateCondBr(B.CreateICmpUGE(Count, B.getInt64(Least)), Vector, Scalar);
  B.SetInsertPoint(Vector);
  B.CreateCondBr(B.CreateIsNull(Id), First, Done);
  B.SetInsertPoint(First);
  Value *Before = Count;
  if (Of == Span::Row) {
    Value *Id = B.CreateAnd(firstIdOfRow(B), INT32_MAX);
    Before = B.CreateBinaryIntrinsic(Intrinsic::umin, Count,
                                     B.CreateSub(B.getInt64(1U << 31), Id));
  }
  callSpan(B, Vectorized, B.getInt64(0), Before);
  if (Of == Span::Row) {
    BasicBlock *Rest = createBlock(B);
    B.CreateCondBr(B.CreateICmpEQ(Before, Count), Done, Rest);
    B.SetInsertPoint(Rest);
    callSpan(B, Vectorized, Before, B.CreateSub(Count, Before));
  }
  B.CreateBr(Done);
  B.SetInsertPoint(Done);
  B.CreateRetVoid();
}

static bool vectorize(Function &Kernel, FunctionAnalysisManager &Analyses) {
  // Both are copied from the kernel as it was. The last dispatch is tried
  // first.
  SmallVector<std::tuple<Span, Function *, unsigned>, 2> Versions;
  for (const Span Of : {Span::Row, Span::Group}) {
    Function *Item = createWorkItem(Kernel, Of, Analyses);
    if (!Item)
      break;
    const Shapes Known(*Item);
    const Plan How =
        planFor(*Item, Known, Of, Analyses.getResult<TargetIRAnalysis>(Kernel));
    if (How.Interleaved > 1)
      Versions.emplace_back(
          Of,
          createSpan(*Item, Known, How,
                     (Of == Span::Row ? "hb.row." : "hb.group.") +
                         Kernel.getName()),
          std::max(How.Lanes, 2U));
    Item->eraseFromParent();
    // Without vectors to fill, there is no point in joining short rows.
    if (How.Lanes <= 1)
      break;
  }
  for (auto [Of, Vectorized, Least] : reverse(Versions))
    dispatch(Kernel, *Vectorized, Of, Least);
  return !Versions.empty();
}

bool VectorizeWorkItemsPass::apply(Module &M, ModuleAnalysisManager &Analyses) {
  if (none_of(M, usesHalf))
    return false;
  // A kernel that another one calls runs for just the work-items that get
  // there.
  SmallVector<Function *> Kernels;
  for (Function &F : M)
    if (isKernel(F) && F.use_empty() && !F.hasOptNone())
      Kernels.push_back(&F);
  auto &Functions =
      Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function *Kernel : Kernels)
    Changed |= vectorize(*Kernel, Functions);
  return Changed;
}

} // namespace hb
