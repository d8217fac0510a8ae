//===- VectorizeWorkItems.cpp - Several work-items at once ----------------===//
//
// PoCL runs a work-group as a loop, and leaves that to LLVM's loop vectorizer.
// That gives up on a kernel with a loop of its own or with short vectors, and
// misjudges what half costs. This pass replaces a kernel with its twin, which
// runs up to 64 work-items as the lanes of vectors. support/LaunchFacts.h
// says how a twin is launched. Every lane does the scalar code's operations, so
// no result changes.
//
// The steps, which vectorize/ has:
//   WorkItem  inlines and simplifies the kernel for the launch;
//   Shapes    finds how each value differs between lanes;
//   Plan      chooses the lanes;
//   Widener   emits the vector code;
//   Twin      puts the loops over a block, and a kernel, around it.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/vectorize/Grouping.h"
#include "passes/vectorize/OwnLoops.h"
#include "passes/vectorize/Twin.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/DiagnosticInfo.h"

#include <variant>

#define DEBUG_TYPE "hb-vectorize-work-items"

using namespace llvm;

STATISTIC(NumTwins, "Number of kernels that were vectorized");
STATISTIC(NumRefused, "Number of kernels with half that were not");

namespace hb {

/// What the twin may take of the stack of a driver's thread.
constexpr uint64_t StackLimit = 1 << 20;
/// The estimates are rough, and a kernel must not get slower.
constexpr double LeastGain = 1.15;

static uint64_t stackOf(Function &F) {
  uint64_t Bytes = 0;
  for (const AllocaInst *Slot : collect<AllocaInst>(F))
    Bytes += F.getParent()->getDataLayout().getTypeAllocSize(
        Slot->getAllocatedType());
  return Bytes;
}

/// The limits of a small launch hold for its arguments, and say nothing of a
/// pointer that comes from memory.
static bool knowsAllObjects(Function &Item) {
  return all_of(instructions(Item), [](const Instruction &I) {
    const Value *Pointer = getLoadStorePointerOperand(&I);
    return !Pointer || objectOf(Pointer);
  });
}

namespace {

struct Vectorized {
  Function *Twin;
  std::string Lanes;
};

} // namespace

static std::variant<Vectorized, Refusal>
vectorize(Function &Kernel, const LaunchFacts &Given,
          FunctionAnalysisManager &Analyses) {
  if (Kernel.hasOptNone())
    return Refusal("the program is not optimized");
  if (Given.Groups != Sizes{1, 1, 1} && groupingOf(Kernel) == Grouping::Shared)
    return Refusal("its work-groups cannot be run as one");
  WorkItem Item(Kernel, Analyses);
  if (MaybeRefusal Reason = Item.specialize(Given))
    return *Reason;
  LaunchFacts For = Given;
  For.Arguments.resize(Kernel.arg_size());
  For.IsSmall &= knowsAllObjects(*Item.F);

  std::optional<Planner> Plans(std::in_place, *Item.F, Analyses);
  const Plan Scalar = Plans->scalar(For);
  std::optional<Plan> How = Plans->best(For);
  const SmallVector<BasicBlock *> OwnLoops = findOwnLoops(*Item.F, Analyses);
  const Plan Own =
      OwnLoops.empty() ? Scalar : Plans->withOwnLoops(For, OwnLoops);
  BitVector Alone(Kernel.arg_size());
  double Before = Scalar.Cost.Time;
  if (Own.Cost.Time * LeastGain < Before &&
      (!How || Own.Cost.Time < How->Cost.Time)) {
    How = Own;
  } else if (How && mergeAccesses(Item, For, How->Lanes, Alone)) {
    Plans.emplace(*Item.F, Analyses);
    Before = Plans->scalar(For).Cost.Time;
    How = Plans->best(For);
  }
  if (!How)
    return Refusal("no two work-items of a block differ");
  if (How->Cost.Time * LeastGain > Before)
    return Refusal("lanes would not be faster, above all here",
                   How->Cost.Dearest);

  For = Plans->relax(For, *How);
  Function *Body = createBody(Item, *Plans, For, *How);
  if (stackOf(*Body) > StackLimit) {
    Analyses.clear(*Body, "");
    Body->eraseFromParent();
    return Refusal("its private memory would take over 1 MiB of the stack");
  }
  Function *Twin = createTwin(Item, *Body, For);
  assert(Twin->arg_size() == Kernel.arg_size() + 1 &&
         "the layer sets the kernel's arguments and one more");
  For.IsSmall = Given.IsSmall;
  for (unsigned Index = 0; Index != Alone.size(); ++Index)
    For.Arguments[Index].IsAlone = Alone[Index];
  Twin->addFnAttr(TwinAttribute, For.toJSON());
  return Vectorized{Twin,
                    How->Lanes.lanes() == 1
                        ? Twine(OwnLoopLanes).str() + " lanes in its own loops"
                        : How->Lanes.describe()};
}

static void replaceWithTwin(Function &Kernel, const LaunchFacts &For,
                            FunctionAnalysisManager &Analyses) {
  const std::string Name = Kernel.getName().str();
  const std::variant<Vectorized, Refusal> Outcome =
      vectorize(Kernel, For, Analyses);
  const DiagnosticLocation Start(Kernel.getSubprogram());
  if (const auto *Refused = std::get_if<Refusal>(&Outcome)) {
    ++NumRefused;
    const bool HasLine = Refused->Where && Refused->Where.getLine() != 0;
    OptimizationRemarkMissed Remark(DEBUG_TYPE, "Refused",
                                    HasLine ? Refused->Where : Start,
                                    &Kernel.front());
    Remark << "kernel " << Name << " is not vectorized: " << Refused->Reason;
    Kernel.getContext().diagnose(Remark);
    return;
  }
  ++NumTwins;
  const auto &[Twin, Lanes] = std::get<Vectorized>(Outcome);
  OptimizationRemark Remark(DEBUG_TYPE, "Vectorized", Start, &Twin->front());
  Remark << "kernel " << Name << " has " << Lanes;
  Kernel.getContext().diagnose(Remark);
  demoteKernel(Kernel);
}

bool VectorizeWorkItemsPass::apply(Module &M, ModuleAnalysisManager &Analyses) {
  SmallVector<Function *> Kernels;
  for (Function &F : M)
    if (isKernel(F) && involvesHalf(F))
      Kernels.push_back(&F);
  auto &Functions =
      Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  for (Function *Kernel : Kernels) {
    LaunchFacts Usual;
    Usual.LocalSize = requiredLocalSize(*Kernel).value_or(Usual.LocalSize);
    replaceWithTwin(*Kernel, For.value_or(Usual), Functions);
  }
  return !Kernels.empty();
}

} // namespace hb
