//===- Cost.cpp - How long a plan takes -----------------------------------===//
//
// LLVM's cost models know nothing of how half is lowered, so this one counts
// for itself. A loop takes as long as the processor needs to issue its
// operations, or as long as its longest chain of results if that is more.
// Rounding after each operator makes the chains long, and more lanes are what
// fills the wait.
//
//===----------------------------------------------------------------------===//

#include "passes/cpu/DeferBuiltins.h"
#include "passes/vectorize/Plan.h"
#include "passes/vectorize/Queries.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IntrinsicInst.h"

#include <cmath>

using namespace llvm;

namespace hb {
namespace {

constexpr double OperationsPerCycle = 2.5;
/// How many operations the processor looks ahead to find independent work.
constexpr double Window = 128;

/// Of one instruction on one register.
struct Timing {
  double Operations, Latency;
};

class CostModel {
public:
  CostModel(const Shapes &Known, bool SplitsVectors, const Processor &On,
            const TripCounts &Trips)
      : Known(Known), Flow(Known.Flow), Lanes(Known.lanes()),
        SplitsVectors(SplitsVectors), On(On), Trips(Trips) {}

  Estimate run() {
    for (const BasicBlock *Block : Flow.Blocks)
      addBlock(*Block);
    for (const auto &[L, Sum] : Sums) {
      const double Operations = Sum.Operations + (L ? spillsIn(*L) : 0);
      // A short loop overlaps even with the next work-item's.
      auto Overlap = [](double Count) { return std::max(1.0, Window / Count); };
      const double Issuing = Operations / OperationsPerCycle;
      double Waiting = Sum.LongestChain / Overlap(Operations);
      if (L)
        Waiting = std::max(
            Waiting, recurrenceOf(*L) /
                         Overlap(Operations * Trips.lookup(L->getHeader())));
      // The lesser is never hidden altogether.
      const double Cycles = std::hypot(Issuing, Waiting);
      Result.Time += Cycles * repeatsOf(L);
    }
    double Vectors = 1, Items = 1;
    for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension) {
      const uint64_t Size = Known.For.blockSize(Dimension);
      Vectors *= divideCeil(Size, Known.Lanes.extent(Dimension));
      Items *= Size;
    }
    Result.Time *= Vectors / Items;
    return Result;
  }

private:
  /// Of one iteration of a loop, without the loops within.
  struct Total {
    double Operations = 2, LongestChain = 0;
  };

  /// In cycles from the top of the iteration, and from its floating-point phis.
  struct Ready {
    double Absolute = 0, FromPhi = -1e9;
  };

  double repeatsOf(const Loop *L) const {
    return L ? Trips.lookup(L->getHeader()) * repeatsOf(L->getParentLoop()) : 1;
  }

  /// Vector code runs both sides of a branch; scalar code may skip one.
  double shareOf(const BasicBlock &Block, const Loop *L) const {
    const BasicBlock *Top = L ? L->getHeader() : &Flow.F.front();
    return Lanes > 1 || Flow.PostDominators.dominates(&Block, Top) ? 1 : 0.8;
  }

  void addBlock(const BasicBlock &Block) {
    const Loop *L = Flow.Loops.getLoopFor(&Block);
    Total &Sum = Sums[L];
    const double Share = shareOf(Block, L);
    IsMasked = !Block.isEntryBlock() && isMasked(Block);
    Masked[&Block] = IsMasked;
    for (const Instruction &I : Block) {
      const Timing T = timingOf(I);
      Sum.Operations += Share * T.Operations;
      Result.Size += T.Operations;
      if (const double Total = T.Operations * repeatsOf(L); Total > Dearest) {
        Dearest = Total;
        Result.Dearest = &I;
      }

      Ready At;
      if (isa<PHINode>(I) && L && L->getHeader() == &Block) {
        if (I.getType()->isFPOrFPVectorTy())
          At.FromPhi = 0;
      } else {
        for (const Value *Operand : I.operand_values())
          if (const auto *Source = dyn_cast<Instruction>(Operand);
              Source && Flow.Loops.getLoopFor(Source->getParent()) == L) {
            const Ready Other = Times.lookup(Source);
            At.Absolute = std::max(At.Absolute, Other.Absolute);
            At.FromPhi = std::max(At.FromPhi, Other.FromPhi);
          }
        At = {At.Absolute + T.Latency, At.FromPhi + T.Latency};
      }
      Times[&I] = At;
      Sum.LongestChain = std::max(Sum.LongestChain, At.Absolute);
    }
  }

  bool isMasked(const BasicBlock &Block) const {
    const Loop *L = Flow.Loops.getLoopFor(&Block);
    if (Lanes > 1 && L && !Known.lanesLeaveTogether(*L))
      return true;
    if (Flow.closesRegion(&Block))
      return Masked.lookup(Flow.dominatorOf(&Block));
    return any_of(predecessors(&Block), [&](const BasicBlock *From) {
      return Masked.lookup(From) || !Known.isUniform(From->getTerminator());
    });
  }

  double recurrenceOf(const Loop &L) const {
    double Longest = 0;
    for (const PHINode &Phi : L.getHeader()->phis())
      if (Phi.getType()->isFPOrFPVectorTy())
        Longest = std::max(
            Longest,
            Times.lookup(Phi.getIncomingValueForBlock(L.getLoopLatch()))
                .FromPhi);
    return Longest;
  }

  /// A load and a store for each register that the loop carries beyond those
  /// that the processor has.
  double spillsIn(const Loop &L) const {
    double Carried = 0;
    for (const PHINode &Phi : L.getHeader()->phis())
      if (Phi.getType()->isFPOrFPVectorTy())
        Carried += registersOf(Phi, 32);
    return 1.5 * std::max(0.0, Carried - 0.6 * On.Registers);
  }

  /// The registers that \p V fills, if its elements have \p Bits.
  double registersOf(const Value &V, unsigned Bits) const {
    auto For = [&](unsigned Elements) {
      return double(divideCeil(Elements * Bits, 8 * On.RegisterBytes));
    };
    const unsigned Width = lanesOf(V.getType());
    if (Known.isUniform(&V))
      return For(Width);
    return SplitsVectors ? Width * For(Lanes) : For(Width * Lanes);
  }

  double registersOf(const Instruction &I) const {
    auto BitsOf = [&](const Value *V) -> unsigned {
      if (isHalf(V) && !On.HasHalfArithmetic)
        return 32;
      return V->getType()->isPointerTy() ? 64
                                         : V->getType()->getScalarSizeInBits();
    };
    return registersOf(I, std::max({8U, BitsOf(&I), BitsOf(I.getOperand(0))}));
  }

  double maskingCost(const Access &Layout) const {
    if (Layout.RunBits == 0)
      return std::min(2 * Layout.runs(), 8U);
    const bool HasMasks = Layout.IsDense && On.masks(Layout.UnitBytes);
    return Layout.runs() * (HasMasks ? 1 : 6);
  }

  double accessCost(const Instruction &I) const {
    const Value *Pointer = getLoadStorePointerOperand(&I);
    const bool Guesses = Access::trustsGuess(I, Known, On);
    const Access Layout(I, Guesses ? Known.likely(Pointer) : Known.of(Pointer),
                        Lanes, On);
    double Cost = Layout.cost() + (Guesses ? 4 : 0);
    if (IsMasked)
      Cost += maskingCost(Layout);

    // Copying to the lanes of one address, and transposing.
    const Value &Data =
        *(isa<LoadInst>(I) ? static_cast<const Value *>(&I) : I.getOperand(0));
    const unsigned Width = lanesOf(Data.getType());
    const double Registers =
        registersOf(Data, std::max(8U, Data.getType()->getScalarSizeInBits()));
    if (Layout.Address.Depends != Lanes - 1)
      return Cost + Registers;
    return Cost + (SplitsVectors && Width > 1 ? 2.5 * Registers : 0);
  }

  Timing timingOfCall(const CallInst &Call) const {
    const StringRef Name = deferredName(Call);
    const bool IsSoft = isHalf(&Call) && !On.HasHalfArithmetic;
    if (Name == "fma" || Name == "mad")
      return IsSoft ? Timing{On.HasMaskRegisters ? 7.0 : 10.0, 22}
                    : Timing{1, 4};
    if (!Name.empty())
      return isTranscendental(Name) ? Timing{24, 70} : Timing{8, 20};
    return Call.getIntrinsicID() == Intrinsic::sqrt ? Timing{12, 16}
                                                    : Timing{1, 4};
  }

  Timing timingOnRegister(const Instruction &I) const {
    if (const auto *Call = dyn_cast<CallInst>(&I))
      return timingOfCall(*Call);
    const double Rounding = isHalf(&I) && !On.HasHalfArithmetic ? 1 : 0;
    if (I.getOpcode() == Instruction::FDiv)
      return {10 + 3 * Rounding, 12 + 12 * Rounding};
    if (I.isIntDivRem())
      return isa<Constant>(I.getOperand(1)) ? Timing{6, 10} : Timing{30, 30};
    if (isa<BinaryOperator>(I) && I.getType()->isFPOrFPVectorTy())
      return {1 + 3 * Rounding, 4 + 12 * Rounding};
    return isa<FPExtInst, FPTruncInst>(I) ? Timing{1, 6} : Timing{1, 1};
  }

  Timing timingOfShuffle(const Instruction &I) const {
    if (Known.isUniform(&I))
      return {0.5 * registersOf(I), 2};
    if (SplitsVectors)
      return {0, 0};
    // Each register of the source has something for the result.
    const Value &Source = *I.getOperand(0);
    return {1.5 *
                std::max(
                    registersOf(I),
                    registersOf(
                        Source,
                        std::max(8U, Source.getType()->getScalarSizeInBits()))),
            3};
  }

  Timing timingOf(const Instruction &I) const {
    constexpr double LaneLoopCost = 6, CallCost = 30;
    const Shape S = Known.of(&I);
    if (isa<PHINode>(I))
      return {Known.isJoin(I.getParent()) ? registersOf(I) : 0, 0};
    if (I.isTerminator())
      return {S.isUniform() ? 0.5 : 4, 0};
    if (Query::of(&I) ||
        isa<AllocaInst, BitCastInst, FreezeInst, FenceInst, ExtractValueInst>(
            I))
      return {0, 0};
    if (isBarrier(&I))
      return {10, 0};

    const auto *Call = dyn_cast<CallInst>(&I);
    const bool IsAccess = isa<LoadInst, StoreInst>(I);
    if (actsForEachLane(I) || (Call && !hasVectorForm(*Call)) ||
        (IsAccess && !Access::movesWords(I))) {
      const double Once = IsAccess ? 1 : CallCost;
      return {S.isUniform() ? Once : Lanes * (Once + LaneLoopCost), 0};
    }
    if (IsAccess)
      return {S.isUniform() ? 1 : accessCost(I), 8};
    if (isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst>(I))
      return timingOfShuffle(I);

    // An index is computed in scalar registers, as far as that gets it.
    if (I.getType()->isIntOrPtrTy() && !I.isIntDivRem() &&
        !I.getType()->isIntegerTy(1) &&
        (S.Opaque == 0 || isa<GetElementPtrInst, SExtInst, ZExtInst>(I)))
      return {0.4, 1};
    const Timing T = timingOnRegister(I);
    return {T.Operations * registersOf(I), T.Latency};
  }

  const Shapes &Known;
  const ControlFlow &Flow;
  const unsigned Lanes;
  const bool SplitsVectors;
  const Processor &On;
  const TripCounts &Trips;

  MapVector<const Loop *, Total> Sums;
  DenseMap<const Value *, Ready> Times;
  DenseMap<const BasicBlock *, bool> Masked;
  /// Of the current block.
  bool IsMasked = false;
  double Dearest = 0;
  Estimate Result;
};

} // namespace

Estimate estimate(const Shapes &Known, bool SplitsVectors, const Processor &On,
                  const TripCounts &Trips) {
  return CostModel(Known, SplitsVectors, On, Trips).run();
}

} // namespace hb
