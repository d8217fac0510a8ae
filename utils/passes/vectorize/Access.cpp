//===- Access.cpp - Where the lanes of a load or a store lie in memory ----===//

#include "passes/vectorize/Access.h"

#include "passes/Support.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;

namespace hb {

Processor::Processor(const Function &F, FunctionAnalysisManager &Analyses) {
  const TargetTransformInfo &Costs =
      Analyses.getResult<TargetIRAnalysis>(const_cast<Function &>(F));
  RegisterBytes = std::max<uint64_t>(
      16,
      Costs.getRegisterBitWidth(TargetTransformInfo::RGK_FixedWidthVector) / 8);
  Registers = Costs.getNumberOfRegisters(Costs.getRegisterClassForType(true));
  HasMaskRegisters = Costs.isTypeLegal(
      FixedVectorType::get(Type::getInt1Ty(F.getContext()), 32));
  HasHalfArithmetic = hasHalfArithmetic(Costs, F.getContext());
}

Access::Access(const Instruction &I, const Shape &Address, unsigned Lanes,
               const Processor &On)
    : Address(Address) {
  assert(movesWords(I) && "any other access runs lane by lane");
  const DataLayout &Layout = I.getModule()->getDataLayout();
  Type *Ty = getLoadStoreType(const_cast<Instruction *>(&I));
  RunBytes = LaneBytes = Layout.getTypeStoreSize(Ty);
  const int64_t FieldBytes = Layout.getTypeStoreSize(Ty->getScalarType());
  const bool IsLoad = isa<LoadInst>(I);
  // Shuffling out what lies between the lanes beats loading each of them, if
  // enough share a register. A store must leave it alone.
  const uint64_t LongestStride = std::min<uint64_t>(
      On.RegisterBytes / 2, LaneBytes < 16 ? 4 * LaneBytes : 0);

  SmallVector<unsigned, MostLaneBits> Bits;
  for (unsigned Bit = 0; Bit != Log2_32(Lanes); ++Bit)
    if (Address.linearBits() >> Bit & 1 && isInt<16>(Address.Steps[Bit]) &&
        Address.Steps[Bit] % FieldBytes == 0)
      Bits.push_back(Bit);
  sort(Bits, [&](unsigned X, unsigned Y) {
    return std::pair(std::abs(Address.Steps[X]), X) <
           std::pair(std::abs(Address.Steps[Y]), Y);
  });
  uint64_t Boundaries = LaneBytes | 8;
  for (const unsigned Bit : Bits) {
    const uint64_t Step = std::abs(Address.Steps[Bit]);
    if (Step != RunBytes &&
        (!IsLoad ||
         (Step > RunBytes && Step - RunBytes + LaneBytes > LongestStride)))
      break;
    IsDense &= Step == RunBytes;
    RunBits |= 1U << Bit;
    RunBytes += Step;
    FirstByte += std::min<int64_t>(Address.Steps[Bit], 0);
    Boundaries |= Step;
  }
  LeaderBits = Address.Depends & ~RunBits;
  UnitBytes = 1U << std::countr_zero(Boundaries);
  PieceBytes = std::min<uint64_t>(On.RegisterBytes, std::bit_floor(RunBytes));
}

bool Access::movesWords(const Instruction &I) {
  Type *Ty = getLoadStoreType(const_cast<Instruction *>(&I));
  const unsigned Bits = Ty->getScalarSizeInBits();
  return Ty->isPointerTy() || (Bits >= 8 && Bits <= 64 && isPowerOf2_32(Bits));
}

unsigned Access::leader(unsigned Run) const {
  unsigned Lane = 0;
  for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit)
    if (LeaderBits >> Bit & 1)
      Lane |= (std::exchange(Run, Run >> 1) & 1) << Bit;
  return Lane;
}

unsigned Access::runOf(unsigned Lane) const {
  unsigned Run = 0;
  for (unsigned Bit = MostLaneBits; Bit-- != 0;)
    if (LeaderBits >> Bit & 1)
      Run = Run << 1 | (Lane >> Bit & 1);
  return Run;
}

double Access::cost() const {
  const unsigned Pieces = runs() * piecesInRun();
  // A piece that is not a register by itself takes a shuffle, and a leader some
  // arithmetic on its address.
  const bool IsShuffled = runs() > 1 || !IsDense || FirstByte != 0;
  const double Cost = Pieces * (IsShuffled ? 1.5 : 0.5) +
                      (Address.Opaque != 0 ? 1.5 * runs() : 0);
  // So many rows evict one another from the first cache before they are used
  // up.
  constexpr unsigned ManyRuns = 16;
  return runs() > ManyRuns ? 2 * Cost : Cost;
}

bool Access::trustsGuess(const Instruction &I, const Shapes &Known,
                         const Processor &On) {
  constexpr double CheckCost = 4;
  const Value *Pointer = getLoadStorePointerOperand(&I);
  const Shape Sure = Known.of(Pointer), Likely = Known.likely(Pointer);
  return Sure != Likely &&
         Access(I, Likely, Known.lanes(), On).cost() + CheckCost <
             Access(I, Sure, Known.lanes(), On).cost() / 2;
}

Value *objectOf(const Value *Pointer) {
  SmallVector<const Value *, 2> Objects;
  getUnderlyingObjects(Pointer, Objects, nullptr, /*MaxLookup=*/0);
  return Objects.size() == 1 &&
                 isa<Argument, AllocaInst, GlobalVariable>(Objects.front())
             ? const_cast<Value *>(Objects.front())
             : nullptr;
}

} // namespace hb
