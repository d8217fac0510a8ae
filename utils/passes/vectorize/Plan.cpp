//===- Plan.cpp - Choosing the lanes --------------------------------------===//

#include "passes/vectorize/Plan.h"

#include "passes/vectorize/OwnLoops.h"
#include "passes/vectorize/Queries.h"

#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Support/FormatVariadic.h"

#define DEBUG_TYPE "hb-vectorize-work-items"

using namespace llvm;

namespace hb {

Planner::Planner(Function &Item, FunctionAnalysisManager &Analyses)
    : Flow(Item), On(Item, Analyses) {
  constexpr double Unknown = 32;
  ScalarEvolution &SE = Analyses.getResult<ScalarEvolutionAnalysis>(Item);
  for (Loop *L : Analyses.getResult<LoopAnalysis>(Item).getLoopsInPreorder()) {
    const unsigned Most = SE.getSmallConstantMaxTripCount(L);
    double &Count = Trips[L->getHeader()] = SE.getSmallConstantTripCount(L);
    if (Count == 0)
      Count = Most == 0 || Most > 2 * Unknown ? Unknown : (Most + 1) / 2.0;
  }
}

void Planner::remarkOn(const Twine &Candidate, const Estimate &Cost) const {
  OptimizationRemarkAnalysis Remark(DEBUG_TYPE, "Estimate",
                                    Flow.F.getSubprogram(), &Flow.F.front());
  Remark << formatv("{0}: {1:f1} cycles a work-item, {2:f0} instructions",
                    Candidate.str(), Cost.Time, Cost.Size)
                .str();
  Flow.F.getContext().diagnose(Remark);
}

Plan Planner::scalar(const LaunchFacts &For) const {
  return withOwnLoops(For, {});
}

Plan Planner::withOwnLoops(const LaunchFacts &For,
                           ArrayRef<BasicBlock *> Headers) const {
  TripCounts Fewer = Trips;
  for (const BasicBlock *Header : Headers)
    Fewer[Header] /= OwnLoopLanes;
  const Estimate Cost = estimate(Shapes(Flow, For, {}), false, On, Fewer);
  remarkOn(Headers.empty() ? "scalar" : "its own loops", Cost);
  return {.Cost = Cost};
}

/// Every tile of \p Bits bits that fits \p Room, with each of its dimensions in
/// turn as the one that neighbouring lanes differ in.
static SmallVector<Tile> tilesOf(unsigned Bits, const Sizes &Room) {
  auto Fits = [&](unsigned Count, unsigned Dimension) {
    return Count <= Log2_64_Ceil(Room[Dimension]);
  };
  SmallVector<Tile> Tiles;
  for (unsigned X = Bits + 1; X-- != 0;)
    for (unsigned Y = Bits - X + 1; Y-- != 0;) {
      const unsigned Counts[] = {X, Y, Bits - X - Y};
      if (!Fits(X, 0) || !Fits(Y, 1) || !Fits(Counts[2], 2))
        continue;
      for (unsigned First = 0; First != Dimensions; ++First) {
        if (Counts[First] == 0)
          continue;
        Tile &New = Tiles.emplace_back();
        for (unsigned N = First; N != First + Dimensions; ++N)
          New.Axes.append(Counts[N % Dimensions], N % Dimensions);
      }
    }
  return Tiles;
}

/// Code that is twice as long takes twice as long to compile, and must be
/// worth that.
static double scoreOf(const Estimate &Cost) {
  constexpr double LongKernel = 2500;
  return Cost.Time * (1 + Cost.Size / LongKernel);
}

/// A kernel that computes on whole registers already only needs enough of them
/// side by side to hide their latency. More would just be spilled.
static unsigned mostLanesSideBySide(const Function &Item, const Processor &On) {
  constexpr unsigned Registers = 4;
  const unsigned Floats = On.RegisterBytes / sizeof(float);
  unsigned Widest = 1;
  for (const Instruction &I : instructions(Item))
    if (isa<BinaryOperator, CallInst>(I) && I.getType()->isFPOrFPVectorTy())
      Widest = std::max(Widest, lanesOf(I.getType()));
  return Widest < Floats ? 1U << MostLaneBits : Registers * Floats / Widest;
}

std::optional<Plan> Planner::best(const LaunchFacts &For) const {
  const bool HasVectors =
      any_of(instructions(Flow.F),
             [](const Instruction &I) { return I.getType()->isVectorTy(); });
  // Lanes along a dimension that the kernel never asks about would all be
  // alike.
  Sizes Room = {1, 1, 1};
  for (const Instruction &I : instructions(Flow.F))
    if (const std::optional<Query> Asked = Query::of(&I);
        Asked &&
        (Asked->What == Query::LocalId || Asked->What == Query::GlobalId))
      Room[Asked->Dimension] = For.blockSize(Asked->Dimension);
  const unsigned MostWhole = HasVectors ? mostLanesSideBySide(Flow.F, On) : 0;
  std::optional<Plan> Best;
  for (unsigned Bits = 1; Bits <= MostLaneBits; ++Bits) {
    // Without vectors to put side by side, only a full register is of use.
    if (!HasVectors && Bits < 3 && !tilesOf(Bits + 1, Room).empty())
      continue;
    for (const Tile &Lanes : tilesOf(Bits, Room)) {
      const Shapes Known(Flow, For, Lanes);
      for (const bool Splits : {true, false}) {
        if (!Splits && Lanes.lanes() > MostWhole)
          continue;
        const Estimate Cost = estimate(Known, Splits, On, Trips);
        remarkOn(Lanes.describe() + (Splits ? "" : ", side by side"), Cost);
        if (!Best || scoreOf(Cost) < 0.99 * scoreOf(Best->Cost))
          Best = {Lanes, Splits, Cost};
      }
    }
  }
  return Best;
}

LaunchFacts Planner::relax(LaunchFacts For, const Plan &How) const {
  auto Serves = [&] {
    return How.Lanes.lanes() == 1 ||
           estimate(Shapes(Flow, For, How.Lanes), How.SplitsVectors, On, Trips)
                   .Time <= How.Cost.Time;
  };
  for (ArgumentFacts &Facts : For.Arguments) {
    const ArgumentFacts Given = std::exchange(Facts, {});
    if ((Given.Zeros == 0 && !Given.IsOne) || Serves())
      continue;
    Facts.IsOne = Given.IsOne;
    for (Facts.Zeros = Given.Zeros; Facts.Zeros > 1;)
      if (--Facts.Zeros; !Serves()) {
        ++Facts.Zeros;
        break;
      }
  }
  return For;
}

} // namespace hb
