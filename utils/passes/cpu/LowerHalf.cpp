//===- LowerHalf.cpp - Half operators for a CPU that has none -------------===//
//
// Such a back end does an operation on half vectors one lane at a time, and
// negates through float, which changes a signalling NaN. This pass computes in
// float vectors and rounds after each operator; for + - * and / that is
// correct, as float has more than twice half's bits. What only moves bits is
// done on integers.
//
// InstCombine would fold all this back, in our pipeline or in the driver's, so
// the operands are hidden from it.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/PatternMatch.h"

#define DEBUG_TYPE "hb-lower-half"

using namespace llvm;
using namespace llvm::PatternMatch;

STATISTIC(NumHalfOperations,
          "Number of operations on halves that were lowered");

namespace hb {
namespace {

constexpr uint64_t SignBit = 0x8000;

/// These give a half for halves, so InstCombine narrows them.
bool isExactInFloat(Intrinsic::ID ID) {
  constexpr Intrinsic::ID Exact[] = {Intrinsic::ceil,      Intrinsic::floor,
                                     Intrinsic::maxnum,    Intrinsic::minnum,
                                     Intrinsic::nearbyint, Intrinsic::rint,
                                     Intrinsic::roundeven, Intrinsic::trunc};
  return is_contained(Exact, ID);
}

/// Whether the float \p V is sure to have the value of a half.
bool holdsHalf(Value *V, unsigned Depth = 8) {
  auto Holds = [&](Value *X) { return holdsHalf(X, Depth - 1); };
  Value *X = nullptr, *Y = nullptr;
  if (const APFloat *Constant = nullptr; match(V, m_APFloat(Constant)))
    return ConstantFP::isValueValidForType(Type::getHalfTy(V->getContext()),
                                           *Constant);
  if (Depth == 0)
    return false;
  if (match(V, m_FPExt(m_Value(X))))
    return isHalf(X);
  if (isa<SIToFPInst, UIToFPInst>(V))
    return cast<CastInst>(V)->getSrcTy()->getScalarSizeInBits() <= 8;
  if (match(V, m_FNeg(m_Value(X))) ||
      match(V, m_BitCast(m_And(m_BitCast(m_Value(X)), m_SpecificInt(~1U)))))
    return X->getType() == V->getType() && Holds(X);
  if (match(V, m_Select(m_Value(), m_Value(X), m_Value(Y))))
    return Holds(X) && Holds(Y);
  auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call &&
         (isExactInFloat(Call->getIntrinsicID()) ||
          Call->getIntrinsicID() == Intrinsic::arithmetic_fence) &&
         all_of(Call->args(), Holds);
}

/// What \p Half was narrowed from, if that changed no bit; otherwise null.
Value *exactSourceOf(Value *Half) {
  Value *Wide = nullptr;
  return match(Half, m_FPTrunc(m_Value(Wide))) &&
                 Wide->getType()->getScalarType()->isFloatTy() &&
                 holdsHalf(Wide)
             ? Wide
             : nullptr;
}

/// Each visitor returns the replacement, or null to keep the instruction.
class Lowering : public InstVisitor<Lowering, Value *> {
public:
  explicit Lowering(Instruction &I) : B(&I) {}

  Value *visitInstruction(Instruction &) { return nullptr; }

  Value *visitBinaryOperator(BinaryOperator &I) {
    // What hid a scalar costs an instruction, once that has been vectorized.
    if (Value *Half = nullptr;
        I.getType()->isVectorTy() && I.getType()->isIntOrIntVectorTy(32) &&
        match(&I,
              m_And(m_BitCast(m_FPExt(m_Value(Half))), m_SpecificInt(~1U))) &&
        isHalf(Half) && lanesOf(Half->getType()) == lanesOf(I.getType()))
      return B.CreateBitCast(widen(Half), I.getType());
    if (!isHalf(&I))
      return nullptr;
    Value *X = widen(I.getOperand(0));
    return narrow(B.CreateBinOp(I.getOpcode(), X, widen(I.getOperand(1))));
  }

  Value *visitFCmpInst(FCmpInst &I) {
    if (!isHalf(I.getOperand(0)))
      return nullptr;
    Value *X = widen(I.getOperand(0));
    return B.CreateFCmp(I.getPredicate(), X, widen(I.getOperand(1)));
  }

  Value *visitUnaryOperator(UnaryOperator &I) {
    if (!isHalf(&I))
      return nullptr;
    return fromBits(B.CreateXor(toBits(I.getOperand(0)), SignBit));
  }

  Value *visitSelectInst(SelectInst &I) {
    if (!isHalf(&I) || !I.getType()->isVectorTy())
      return nullptr;
    Value *X = toBits(I.getTrueValue());
    return fromBits(
        B.CreateSelect(I.getCondition(), X, toBits(I.getFalseValue())));
  }

  Value *visitShuffleVectorInst(ShuffleVectorInst &I) {
    if (!isHalf(&I))
      return nullptr;
    Value *X = toBits(I.getOperand(0));
    return fromBits(
        B.CreateShuffleVector(X, toBits(I.getOperand(1)), I.getShuffleMask()));
  }

  Value *visitCastInst(CastInst &I) {
    Value *X = I.getOperand(0);
    switch (I.getOpcode()) {
    case Instruction::SIToFP:
    case Instruction::UIToFP:
      // An integer that float rounds is too large for half either way.
      return isHalf(&I) ? narrow(B.CreateCast(I.getOpcode(), X, floatType(X)))
                        : nullptr;
    case Instruction::FPExt:
    case Instruction::FPToSI:
    case Instruction::FPToUI:
      if (!isHalf(X))
        return nullptr;
      return I.getType() == floatType(X)
                 ? exactSourceOf(X)
                 : B.CreateCast(I.getOpcode(), widen(X), I.getType());
    default:
      return nullptr;
    }
  }

  Value *visitIntrinsicInst(IntrinsicInst &I) {
    if (!isHalf(&I))
      return nullptr;
    switch (I.getIntrinsicID()) {
    case Intrinsic::fabs:
      return fromBits(B.CreateAnd(toBits(I.getOperand(0)), SignBit - 1));
    case Intrinsic::copysign: {
      Value *Size = B.CreateAnd(toBits(I.getOperand(0)), SignBit - 1);
      return fromBits(
          B.CreateOr(Size, B.CreateAnd(toBits(I.getOperand(1)), SignBit)));
    }
    default:
      if (!isExactInFloat(I.getIntrinsicID()))
        return nullptr;
      SmallVector<Value *> Operands;
      for (Value *Operand : I.args())
        Operands.push_back(widen(Operand));
      return narrow(
          B.CreateIntrinsic(I.getIntrinsicID(), floatType(&I), Operands));
    }
  }

private:
  Type *floatType(Value *V) {
    return V->getType()->getWithNewType(B.getFloatTy());
  }

  /// A fence emits no instruction, but would stop a vectorizer from widening a
  /// scalar.
  Value *hide(Value *V) {
    return isa<Constant>(V) || !V->getType()->isVectorTy()
               ? V
               : B.CreateArithmeticFence(V, V->getType());
  }

  Value *widen(Value *Half) {
    if (Value *Source = exactSourceOf(Half))
      return Source;
    Value *Wide = B.CreateFPExt(Half, floatType(Half));
    if (Wide->getType()->isVectorTy())
      return hide(Wide);
    // Clearing a bit that is already clear hides a scalar.
    return B.CreateBitCast(
        B.CreateAnd(B.CreateBitCast(Wide, B.getInt32Ty()), ~1U),
        B.getFloatTy());
  }

  Value *narrow(Value *Wide) {
    return B.CreateFPTrunc(hide(Wide),
                           Wide->getType()->getWithNewType(B.getHalfTy()));
  }

  /// Behind a cast that changes the number of lanes, a select or a shuffle
  /// cannot be moved back to the halves.
  Value *toBits(Value *Half) {
    Type *Bits = Half->getType()->getWithNewType(B.getInt16Ty());
    if (Value *Source = nullptr;
        match(Half, m_BitCast(m_Value(Source))) && Source->getType() == Bits)
      return Source;
    const unsigned Lanes = lanesOf(Bits);
    if (Lanes == 2 || Lanes == 3)
      return B.CreateShuffleVector(
          toBits(B.CreateShuffleVector(Half, {0, 1, int(Lanes) - 1, 0})),
          to_vector(seq<int>(0, Lanes)));
    if (Lanes % 2 == 0)
      Half = B.CreateBitCast(Half,
                             FixedVectorType::get(B.getFloatTy(), Lanes / 2));
    return B.CreateBitCast(hide(Half), Bits);
  }

  Value *fromBits(Value *Bits) {
    return B.CreateBitCast(Bits,
                           Bits->getType()->getWithNewType(B.getHalfTy()));
  }

  IRBuilder<> B;
};

} // namespace

bool lowerHalf(Instruction &I) {
  Value *Lowered = Lowering(I).visit(I);
  if (!Lowered)
    return false;
  assert(Lowered->getType() == I.getType() && "each operator rounds to half");
  replace(I, Lowered);
  ++NumHalfOperations;
  return true;
}

bool LowerHalfPass::apply(Function &F, FunctionAnalysisManager &Analyses) {
  // SPIR that comes this way is for a CPU that nothing else is known of.
  if (!isSPIR(tripleOf(*F.getParent())) &&
      hasHalfArithmetic(Analyses.getResult<TargetIRAnalysis>(F),
                        F.getContext()))
    return false;
  bool Changed = false;
  for (Instruction *I : collect<Instruction>(F))
    Changed |= lowerHalf(*I);
  return Changed;
}

} // namespace hb
