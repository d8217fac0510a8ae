//===- ShapeRules.cpp - The shape of an instruction's result --------------===//
//
// The rules rely on no flag against overflow: kernels compute hashes in ints,
// and lanes that are masked off compute whatever comes.
//
//===----------------------------------------------------------------------===//

#include "passes/vectorize/Queries.h"
#include "passes/vectorize/Shapes.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/IntrinsicInst.h"

#include <bit>

using namespace llvm;

namespace hb {

/// Restores the invariants after the steps of a value of \p Width bits changed.
static Shape settle(Shape S, unsigned Width = 64) {
  if (S.IsExact)
    S.Depends = S.Opaque;
  for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit) {
    int64_t &Step = S.Steps[Bit];
    Step = SignExtend64(Step, Width);
    if (S.Opaque >> Bit & 1)
      S.Zeros = std::min<unsigned>(
          S.Zeros, std::countr_zero(uint64_t(std::exchange(Step, 0))));
    if (Step != 0)
      S.Depends |= 1U << Bit;
  }
  S.Depends |= S.Opaque;
  S.Zeros = std::min(S.Zeros, 64U);
  S.IsExact |= S.linearBits() == 0;
  return S;
}

/// X + Factor * Y.
static Shape addScaled(Shape X, const Shape &Y, uint64_t Factor) {
  for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit)
    X.Steps[Bit] += Factor * Y.Steps[Bit];
  X.Depends |= Y.Depends;
  X.Opaque |= Y.Opaque;
  X.Zeros = std::min<unsigned>(X.Zeros, Y.Zeros + std::countr_zero(Factor));
  X.IsExact &= Y.IsExact;
  return settle(X);
}

static Shape scale(const Shape &X, uint64_t Factor) {
  return addScaled({.Zeros = 64}, X, Factor);
}

/// \p X as if the lanes' \p Bits were zero.
static Shape without(Shape X, unsigned Bits) {
  for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit)
    if (Bits >> Bit & 1)
      X.Steps[Bit] = 0;
  X.Depends &= ~Bits;
  return X;
}

/// The bits whose steps cannot take \p X past a multiple of 2^\p Zeros.
static unsigned bitsWithin(const Shape &X, unsigned Zeros) {
  if (!X.IsExact)
    return 0;
  for (Zeros = std::min({Zeros, X.Zeros, 30U}); Zeros != 0; --Zeros) {
    const int64_t Room = int64_t(1) << Zeros;
    unsigned Bits = 0;
    for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit)
      if (X.Steps[Bit] > 0 && X.Steps[Bit] < Room)
        Bits |= 1U << Bit;
    if (X.offsetOf(Bits) < Room && without(X, Bits).commonZeros() >= Zeros)
      return Bits;
  }
  return 0;
}

/// How far apart the steps can put two lanes, if that is below 2^32.
static uint64_t spreadOf(const Shape &X) {
  uint64_t Spread = 0;
  for (const int64_t Step : X.Steps)
    Spread += isInt<32>(Step) ? std::abs(Step) : UINT32_MAX;
  return Spread;
}

class Shapes::Rules : public InstVisitor<Rules, Shape> {
public:
  Rules(const Shapes &Known, const Map &In)
      : Known(Known), In(In),
        Layout(Known.Flow.F.getParent()->getDataLayout()) {}

  Shape visitInstruction(Instruction &I) {
    if (actsForEachLane(I))
      return Shape::varying(Known.Lanes.lanes() - 1);
    unsigned Depends = 0;
    for (const Value *Operand : I.operands())
      Depends |= of(Operand).Depends;
    return Shape::varying(Depends);
  }

  Shape visitCallInst(CallInst &I) {
    if (const std::optional<Query> Asked = Query::of(&I))
      return ofQuery(*Asked);
    // One that runs lane by lane leaves out those that are masked off.
    const Shape S = visitInstruction(I);
    return S.isUniform() || hasVectorForm(I)
               ? S
               : Shape::varying(Known.Lanes.lanes() - 1);
  }

  Shape visitFreezeInst(FreezeInst &I) { return of(I.getOperand(0)); }
  Shape visitAddrSpaceCastInst(CastInst &I) { return of(I.getOperand(0)); }

  Shape visitSelectInst(SelectInst &I) {
    Shape S = of(I.getTrueValue()).meet(of(I.getFalseValue()));
    S.Opaque |= of(I.getCondition()).Depends;
    return settle(S);
  }

  Shape visitGetElementPtrInst(GetElementPtrInst &I) {
    Shape Sum = of(I.getPointerOperand());
    for (auto Index = gep_type_begin(I); Index != gep_type_end(I); ++Index) {
      const Shape Term = of(Index.getOperand());
      if (Term.isUniform())
        continue;
      if (!Index.getOperand()->getType()->isIntegerTy(64))
        return visitInstruction(I);
      Sum =
          addScaled(Sum, Term, Layout.getTypeAllocSize(Index.getIndexedType()));
    }
    Sum.Zeros = 0;
    return Sum;
  }

  Shape visitCastInst(CastInst &I) {
    Value *From = I.getOperand(0);
    if (!isWord(From) || !isWord(&I))
      return visitInstruction(I);
    Shape S = of(From);
    if (isa<TruncInst>(I)) {
      S.IsExact |= widthOf(&I) <= 32;
      return settle(S, widthOf(&I));
    }
    if (bitsWithin(S, widthOf(From) - 1) == S.linearBits() || neverWraps(From))
      return S;
    if (widthOf(From) == 32 && Known.For.IsSmall)
      S.IsExact = false;
    else
      S.Opaque = S.Depends;
    return settle(S);
  }

  Shape visitBinaryOperator(BinaryOperator &I) {
    return isWord(&I) ? settle(ofArithmetic(I), widthOf(&I))
                      : visitInstruction(I);
  }

  Shape visitICmpInst(ICmpInst &I) {
    Value *Left = I.getOperand(0), *Right = I.getOperand(1);
    if (!isWord(Left))
      return visitInstruction(I);
    if (I.isEquality() || (neverWraps(Left) && neverWraps(Right)))
      if (const Shape Difference =
              settle(addScaled(of(Left), of(Right), -1), widthOf(Left));
          I.isEquality() || Difference.isUniform())
        return Shape::varying(Difference.Depends);

    // X < Limit is the same for all X between two multiples of its alignment.
    ICmpInst::Predicate Predicate = I.getPredicate();
    if (of(Left).linearBits() == 0) {
      std::swap(Left, Right);
      Predicate = I.getSwappedPredicate();
    }
    unsigned Zeros = of(Right).commonZeros();
    if (ICmpInst::isGT(Predicate) || ICmpInst::isLE(Predicate))
      Zeros = std::countr_zero(constantOf(Right).value_or(0) + 1);
    Zeros = std::min(Zeros, widthOf(Left) - 1);
    return Shape::varying((of(Left).Depends & ~bitsWithin(of(Left), Zeros)) |
                          of(Right).Depends);
  }

  std::optional<Shape> guess(Instruction &I) {
    if (!isWord(&I) || I.getNumOperands() == 0)
      return std::nullopt;
    // One operand mostly passes, and the other only sets the edge.
    auto Passing = [&](Value *Index, Value *Edge) -> std::optional<Shape> {
      Shape S = of(Index);
      if (S.linearBits() == 0 ||
          (of(Edge).linearBits() != 0 && of(Edge).Steps != S.Steps))
        return std::nullopt;
      S.Opaque |= of(Edge).Opaque;
      S.Zeros = 0;
      S.IsExact = true;
      return settle(S);
    };
    auto Either = [&](Value *X, Value *Y) {
      const std::optional<Shape> First = Passing(X, Y);
      return First ? First : Passing(Y, X);
    };
    Value *X = I.getOperand(0);
    if (isa<MinMaxIntrinsic>(I))
      return Either(X, I.getOperand(1));
    if (isa<SelectInst>(I))
      return Either(I.getOperand(1), I.getOperand(2));
    if (isa<SExtInst, ZExtInst>(I) && isWord(X))
      return Passing(X, X);
    if (!I.isIntDivRem() && I.getOpcode() != Instruction::And)
      return std::nullopt;

    Value *Period = I.getOperand(1);
    std::optional<Shape> Remainder = Passing(X, Period);
    if (!Remainder ||
        constantOf(Period).value_or(INT32_MAX) < 4 * spreadOf(*Remainder))
      return std::nullopt;
    const bool IsQuotient = I.getOpcode() == Instruction::SDiv ||
                            I.getOpcode() == Instruction::UDiv;
    return IsQuotient ? Shape::varying(Remainder->Opaque) : Remainder;
  }

private:
  Shape of(const Value *V) const { return Known.lookUp(V, In); }
  static unsigned widthOf(const Value *V) {
    return V->getType()->getIntegerBitWidth();
  }
  static bool isWord(const Value *V) {
    return V->getType()->isIntegerTy() && widthOf(V) >= 8 && widthOf(V) <= 64;
  }

  /// Zero-extended.
  std::optional<uint64_t> constantOf(const Value *V) const {
    if (const auto *Number = dyn_cast<ConstantInt>(V))
      return Number->getZExtValue();
    if (const std::optional<Query> Asked = Query::of(V);
        Asked && Asked->What == Query::Lanes)
      return Known.Lanes.lanes();
    if (isa<SExtInst, ZExtInst>(V))
      V = cast<CastInst>(V)->getOperand(0);
    if (const auto *Parameter = dyn_cast<Argument>(V);
        Parameter && Known.For.argument(Parameter->getArgNo()).IsOne)
      return 1;
    return std::nullopt;
  }

  /// Whether \p V is never negative, and its steps hold in the integers.
  bool neverWraps(const Value *V) const {
    const Shape S = of(V);
    return S.IsExact &&
           spreadOf(S) < uint64_t(1) << std::min(widthOf(V) - 1, 31U) &&
           isKnownNonNegative(V, Layout);
  }

  Shape ofQuery(Query Asked) const {
    const LaunchFacts &For = Known.For;
    const uint64_t BlockSize = For.blockSize(Asked.Dimension);
    const unsigned Extent = Known.Lanes.extent(Asked.Dimension);
    const unsigned BlockZeros = std::countr_zero(BlockSize);
    if (Asked.What == Query::GlobalSize)
      return {.Zeros = For.IsRagged[Asked.Dimension] ? 0 : BlockZeros};
    if (Asked.What != Query::LocalId && Asked.What != Query::GlobalId &&
        Asked.What != Query::Lane)
      return {};

    // Tiles start at multiples of their extent, and a lone one at zero.
    const bool IsLane = Asked.What == Query::Lane;
    Shape S{.Zeros = IsLane || Extent >= BlockSize
                         ? 64U
                         : unsigned(std::countr_zero(Extent))};
    if (Asked.What == Query::GlobalId)
      S.Zeros = For.HasOffset ? 0 : std::min(S.Zeros, BlockZeros);
    int64_t Step = 1;
    for (unsigned Bit = 0; Bit != Known.Lanes.Axes.size(); ++Bit)
      if (IsLane || Known.Lanes.Axes[Bit] == Asked.Dimension)
        S.Steps[Bit] = std::exchange(Step, 2 * Step);
    return settle(S);
  }

  struct Division {
    Shape Quotient, Remainder;
  };

  /// Division of \p V that rounds down, by a constant or by a value of the
  /// shape \p By.
  Division divide(const Value *V, std::optional<uint64_t> Constant,
                  const Shape &By = {}) const {
    const Shape X = of(V);
    const unsigned Zeros =
        Constant ? std::countr_zero(*Constant) : By.commonZeros();
    const bool IsShift = Constant && std::has_single_bit(*Constant);
    // A step that is a multiple of the divisor goes to the quotient.
    unsigned Whole = 0;
    if (Constant && *Constant != 0 && *Constant <= UINT32_MAX && X.IsExact)
      for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit)
        if (X.Steps[Bit] != 0 && X.Steps[Bit] % int64_t(*Constant) == 0)
          Whole |= 1U << Bit;
    const bool Scales = Whole != 0 && neverWraps(V);
    if (!Scales && !IsShift)
      Whole = 0;
    // A small one goes to the remainder.
    const Shape Rest = without(X, Whole);
    const unsigned Small = bitsWithin(Rest, std::min(Zeros, widthOf(V) - 1));
    const Shape Base = without(Rest, Small);

    Division Result{Shape::varying(Base.Depends | By.Depends),
                    Shape::varying(Base.Depends | By.Depends)};
    Result.Remainder.Zeros = std::min(Base.commonZeros(), Zeros);
    if (IsShift && Base.IsExact && Base.commonZeros() >= Zeros) {
      Result.Quotient.Zeros = Base.commonZeros() - Zeros;
      Result.Remainder = {.Zeros = 64};
    }
    for (unsigned Bit = 0; Bit != MostLaneBits; ++Bit) {
      if (Small >> Bit & 1)
        Result.Remainder.Steps[Bit] = X.Steps[Bit];
      if (Whole >> Bit & 1)
        Result.Quotient.Steps[Bit] = X.Steps[Bit] / int64_t(*Constant);
    }
    if (!Scales)
      Result.Quotient.Opaque |= Whole;
    return {settle(Result.Quotient), settle(Result.Remainder)};
  }

  Shape ofArithmetic(BinaryOperator &I) {
    Value *Left = I.getOperand(0), *Right = I.getOperand(1);
    if (I.isCommutative() && constantOf(Left))
      std::swap(Left, Right);
    const Shape X = of(Left), Y = of(Right);
    const std::optional<uint64_t> Constant = constantOf(Right);
    Shape Unknown = visitInstruction(I);

    switch (I.getOpcode()) {
    case Instruction::Add:
      return addScaled(X, Y, 1);
    case Instruction::Sub:
      return addScaled(X, Y, -1);
    case Instruction::Mul:
      Unknown.Zeros = X.commonZeros() + Y.commonZeros();
      return Constant ? scale(X, *Constant) : Unknown;
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr:
      if (!Constant || *Constant >= widthOf(&I))
        return Unknown;
      return I.getOpcode() == Instruction::Shl
                 ? scale(X, uint64_t(1) << *Constant)
                 : divide(Left, uint64_t(1) << *Constant).Quotient;
    case Instruction::And: {
      if (!Constant || !isShiftedMask_64(*Constant))
        return Unknown;
      // A field of bits is the difference of two remainders.
      const unsigned Low = std::countr_zero(*Constant),
                     High = std::bit_width(*Constant);
      Shape Field =
          High == widthOf(&I) ? X : divide(Left, uint64_t(1) << High).Remainder;
      if (Low != 0)
        Field =
            addScaled(Field, divide(Left, uint64_t(1) << Low).Remainder, -1);
      Field.Zeros = std::max(Field.Zeros, Low);
      return Field;
    }
    case Instruction::SDiv:
    case Instruction::SRem:
      // These round toward zero, which is down if nothing is left over.
      if (Constant && *Constant >> (widthOf(&I) - 1) != 0)
        return Unknown;
      if (const bool IsEven =
              Constant && std::has_single_bit(*Constant) &&
              X.commonZeros() >= unsigned(std::countr_zero(*Constant));
          !IsEven && (X.linearBits() == 0 || !neverWraps(Left)))
        return Unknown;
      [[fallthrough]];
    case Instruction::UDiv:
    case Instruction::URem: {
      const Division Both = divide(Left, Constant, Y);
      return I.getOpcode() == Instruction::SDiv ||
                     I.getOpcode() == Instruction::UDiv
                 ? Both.Quotient
                 : Both.Remainder;
    }
    default:
      return Unknown;
    }
  }

  const Shapes &Known;
  const Map &In;
  const DataLayout &Layout;
};

Shape Shapes::compute(const Instruction &I, const Map &In) const {
  return Rules(*this, In).visit(const_cast<Instruction &>(I));
}

std::optional<Shape> Shapes::guess(const Instruction &I) const {
  return Rules(*this, Likely).guess(const_cast<Instruction &>(I));
}

} // namespace hb
