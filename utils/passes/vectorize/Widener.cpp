//===- Widener.cpp - One instruction for several work-items ---------------===//

#include "passes/vectorize/Widener.h"

#include "passes/cpu/DeferBuiltins.h"
#include "passes/vectorize/Queries.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace hb {

Value *Widener::blend(Value *Mask, Value *If, Value *Else) {
  const unsigned Width = lanesOf(If->getType()) / Lanes;
  if (Width == 1)
    return B.CreateSelect(Mask, If, Else);
  // Spreading a mask takes shuffles, so a lane is one integer if it can be.
  Type *Ty = If->getType();
  const unsigned Bits = Width * Ty->getScalarSizeInBits();
  if (!isPowerOf2_32(Bits) || Bits < 16 || Bits > 64)
    return B.CreateSelect(
        B.CreateShuffleVector(Mask, createReplicatedMask(Width, Lanes)), If,
        Else);
  // A component that is poison must spoil no other.
  auto Join = [&](Value *V) {
    return B.CreateBitCast(B.CreateFreeze(V), wide(B.getIntNTy(Bits)));
  };
  Value *First = Join(If);
  return B.CreateBitCast(B.CreateSelect(Mask, First, Join(Else)), Ty);
}

Values Widener::choose(Value *Condition, Branch Then, Branch Else,
                       bool IsLikely) {
  if (auto *Settled = dyn_cast<ConstantInt>(Condition))
    return Settled->isOne() ? Then() : Else();
  BasicBlock *Blocks[] = {createBlock(B), createBlock(B)};
  B.CreateCondBr(Condition, Blocks[0], Blocks[1],
                 IsLikely ? MDBuilder(B.getContext()).createBranchWeights(99, 1)
                          : nullptr);
  Values Results[2];
  for (const unsigned I : {0, 1}) {
    B.SetInsertPoint(Blocks[I]);
    Results[I] = I == 0 ? Then() : Else();
    Blocks[I] = B.GetInsertBlock();
  }
  assert(Results[0].size() == Results[1].size() && "the branches disagree");
  B.SetInsertPoint(createBlock(B));
  for (BasicBlock *Block : Blocks)
    compat::UncondBrInst::Create(B.GetInsertBlock(), Block);
  Values Merged;
  for (auto [First, Second] : zip(Results[0], Results[1])) {
    PHINode *Phi = B.CreatePHI(First->getType(), 2);
    Phi->addIncoming(First, Blocks[0]);
    Phi->addIncoming(Second, Blocks[1]);
    Merged.push_back(Phi);
  }
  return Merged;
}

Instruction *Widener::copy(Instruction &I, function_ref<Value *(Use &)> Map) {
  Instruction *New = I.clone();
  for (Use &Operand : I.operands())
    New->setOperand(Operand.getOperandNo(), Map(Operand));
  // Flags and metadata speak of one work-item that really runs.
  New->dropUnknownNonDebugMetadata();
  if (!isa<FPMathOperator>(New))
    New->dropPoisonGeneratingFlags();
  return B.Insert(New);
}

Constant *Widener::offsets(const Shape &S, Type *Ty) const {
  SmallVector<Constant *> Numbers;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    Numbers.push_back(ConstantInt::getSigned(
        Ty, SignExtend64(S.offsetOf(Lane), Ty->getIntegerBitWidth())));
  return ConstantVector::get(Numbers);
}

Value *Widener::scalarOf(Value *V) {
  assert(Known.isUniform(V) && "only a uniform value is one scalar");
  if (!isa<Instruction, Argument>(V))
    return V;
  assert(Defined.count(V) && "a value is emitted before its uses");
  return Defined[V].front();
}

Values Widener::partsOf(Value *V) {
  if (!Known.isUniform(V)) {
    assert(Defined.count(V) && "a value is emitted before its uses");
    return Defined[V];
  }
  Value *Scalar = scalarOf(V);
  if (!V->getType()->isVectorTy())
    return {B.CreateVectorSplat(Lanes, Scalar)};
  const int Width = lanesOf(V->getType());
  Values Parts;
  Indices Repeated;
  if (SplitsVectors) {
    for (int I = 0; I != Width; ++I)
      Parts.push_back(B.CreateShuffleVector(Scalar, Indices(Lanes, I)));
    return Parts;
  }
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    append_range(Repeated, seq<int>(0, Width));
  return {B.CreateShuffleVector(Scalar, Repeated)};
}

Value *Widener::wholeOf(Value *V) {
  const Values Parts = partsOf(V);
  return Parts.size() == 1 ? Parts.front()
                           : Records::fromFields(B, Parts).whole(B);
}

Values Widener::partsFrom(Value *Whole, Type *Ty) {
  if (!SplitsVectors || lanesOf(Ty) == 1)
    return {Whole};
  return Records::fromWhole(Whole, lanesOf(Ty)).fields(B);
}

/// Extracts, inserts and shuffles take each component from one of two operands.
Values Widener::emitRearrangement(Instruction &I) {
  const int Width = lanesOf(I.getOperand(0)->getType());
  SmallVector<int, 16> Pattern;
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    append_range(Pattern, Shuffle->getShuffleMask());
  } else {
    const int Place =
        cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1))->getZExtValue();
    assert(Place < Width && "the optimizer folds an index out of range");
    Pattern = {Place};
    if (isa<InsertElementInst>(I)) {
      Pattern = to_vector(seq<int>(0, Width));
      Pattern[Place] = Width;
    }
  }
  Values Sources = partsOf(I.getOperand(0));
  if (!isa<ExtractElementInst>(I))
    append_range(Sources, partsOf(I.getOperand(1)));

  if (SplitsVectors)
    return Values(map_range(Pattern, [&](int Index) {
      return Index < 0 ? PoisonValue::get(Sources[0]->getType())
                       : Sources[Index];
    }));
  if (isa<InsertElementInst>(I))
    Sources[1] =
        B.CreateShuffleVector(Sources[1], createReplicatedMask(Width, Lanes));
  Indices Whole;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    for (const int Index : Pattern)
      Whole.push_back(Index < 0 ? Index
                                : (Index / Width * Lanes + Lane) * Width +
                                      Index % Width);
  return {B.CreateShuffleVector(Sources.front(), Sources.back(), Whole)};
}

/// Shifts cut components apart and join them, without leaving the lanes.
Values Widener::emitBitCast(Instruction &I) {
  Type *To = wide(I.getType()->getScalarType());
  const unsigned ToBits = To->getScalarSizeInBits(),
                 FromBits = I.getOperand(0)->getType()->getScalarSizeInBits();
  if (!SplitsVectors || (ToBits % FromBits != 0 && FromBits % ToBits != 0))
    return partsFrom(
        B.CreateBitCast(wholeOf(I.getOperand(0)), wide(I.getType())),
        I.getType());

  Type *ToInteger = wide(B.getIntNTy(ToBits));
  Values Parts;
  unsigned Filled = 0;
  for (Value *Part : partsOf(I.getOperand(0))) {
    Part = B.CreateBitCast(Part, wide(B.getIntNTy(FromBits)));
    if (FromBits >= ToBits) {
      for (unsigned Shift = 0; Shift != FromBits; Shift += ToBits)
        Parts.push_back(B.CreateTrunc(B.CreateLShr(Part, Shift), ToInteger));
      continue;
    }
    // A component that is poison, as the fourth of a half3, spoils no other.
    Part = B.CreateShl(B.CreateZExt(B.CreateFreeze(Part), ToInteger), Filled);
    Parts.push_back(Filled == 0 ? Part
                                : B.CreateOr(Parts.pop_back_val(), Part));
    Filled = (Filled + FromBits) % ToBits;
  }
  for (Value *&Part : Parts)
    Part = B.CreateBitCast(Part, To);
  return Parts;
}

/// No lane may trap, and no processor divides vectors of integers.
Value *Widener::emitDivision(Instruction &I, Value *X, Value *Y) {
  const auto Opcode = cast<BinaryOperator>(I).getOpcode();
  const bool IsSigned =
      Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  const bool IsQuotient =
      Opcode == Instruction::SDiv || Opcode == Instruction::UDiv;
  Type *Ty = X->getType();
  if (auto *Fixed = dyn_cast<ConstantInt>(I.getOperand(1));
      Fixed && !Fixed->isMinusOne() && !Fixed->isZero())
    return B.CreateBinOp(Opcode, X, Y);

  if (Ty->getScalarSizeInBits() <= 32) {
    // A quotient that is no integer is further from one than a double rounds.
    Type *Real = Ty->getWithNewType(B.getDoubleTy());
    auto Convert = [&](Value *V) {
      return IsSigned ? B.CreateSIToFP(V, Real) : B.CreateUIToFP(V, Real);
    };
    Value *Dividend = Convert(X);
    Value *Ratio = B.CreateFDiv(Dividend, Convert(Y));
    Value *Quotient = B.CreateFreeze(IsSigned ? B.CreateFPToSI(Ratio, Ty)
                                              : B.CreateFPToUI(Ratio, Ty));
    return IsQuotient ? Quotient : B.CreateSub(X, B.CreateMul(Quotient, Y));
  }
  X = B.CreateFreeze(X);
  Y = B.CreateFreeze(Y);
  Value *Traps = B.CreateIsNull(Y);
  if (IsSigned) {
    Value *IsLeast =
        B.CreateICmpEQ(X, ConstantInt::get(Ty, APInt::getSignedMinValue(
                                                   Ty->getScalarSizeInBits())));
    Value *Negates = B.CreateICmpEQ(Y, Constant::getAllOnesValue(Ty));
    Traps = B.CreateOr(Traps, B.CreateAnd(IsLeast, Negates));
  }
  return B.CreateBinOp(Opcode, X,
                       B.CreateSelect(Traps, ConstantInt::get(Ty, 1), Y));
}

/// One part of \p I, from that part of its operands.
Value *Widener::emitPart(Instruction &I, ArrayRef<Value *> X) {
  Type *Ty = wide(SplitsVectors ? I.getType()->getScalarType() : I.getType());
  if (I.isIntDivRem())
    return emitDivision(I, X[0], X[1]);
  if (isa<SelectInst>(I) && X[0]->getType()->isVectorTy() &&
      lanesOf(X[0]->getType()) != lanesOf(Ty))
    return blend(X[0], X[1], X[2]);

  auto *Call = dyn_cast<CallInst>(&I);
  if (!Call) {
    Instruction *New =
        copy(I, [&](Use &Operand) { return X[Operand.getOperandNo()]; });
    New->mutateType(Ty);
    // A lane that is masked off must not bring poison into a check or an
    // address.
    const bool MayBePoison =
        isa<FPToSIInst, FPToUIInst>(I) || (I.isShift() && !isa<Constant>(X[1]));
    return MayBePoison ? B.CreateFreeze(New) : New;
  }
  if (isDeferred(*Call))
    return B.CreateCall(deferredForm(*Call, lanesOf(Ty)), X);
  SmallVector<Type *> Overloads =
      compat::overloadsOf(*Call->getCalledFunction());
  for (Type *&Overload : Overloads)
    Overload = Ty->getWithNewType(Overload->getScalarType());
  auto *New = cast<Instruction>(
      B.CreateIntrinsic(Call->getIntrinsicID(), Overloads, X));
  New->copyIRFlags(Call);
  return New;
}

Values Widener::emitVarying(Instruction &I, Value *Mask) {
  auto *Call = dyn_cast<CallInst>(&I);
  if (const std::optional<Query> Asked = Query::of(&I)) {
    Value *First = Asked->What == Query::Lane ? B.getInt64(0) : Asked->emit(B);
    LaneValues[{&I, 0}] = First;
    return {B.CreateAdd(B.CreateVectorSplat(Lanes, First),
                        offsets(Known.of(&I), I.getType()))};
  }
  if (actsForEachLane(I) || (Call && !hasVectorForm(*Call)))
    return emitLaneLoop(I, Mask);
  if (isa<LoadInst, StoreInst>(I))
    return emitAccess(I, Mask);
  if (auto *Member = dyn_cast<ExtractValueInst>(&I))
    return {partsOf(I.getOperand(0))[Member->getIndices().front()]};
  if (isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst>(I))
    return emitRearrangement(I);
  if (isa<BitCastInst>(I))
    return emitBitCast(I);

  SmallVector<Values, 3> Operands;
  for (Use &Operand : Call ? Call->args() : I.operands()) {
    const unsigned N = Operand.getOperandNo();
    const bool StaysScalar =
        Known.isUniform(Operand) && !Operand->getType()->isVectorTy() &&
        (isa<GetElementPtrInst>(I) || (isa<SelectInst>(I) && N == 0) ||
         (Call && Call->paramHasAttr(N, Attribute::ImmArg)));
    Operands.push_back(StaysScalar ? Values{scalarOf(Operand)}
                                   : partsOf(Operand));
  }
  Values Parts;
  for (unsigned N = 0; N != (SplitsVectors ? lanesOf(I.getType()) : 1); ++N)
    Parts.push_back(emitPart(I, Values(map_range(Operands, [&](Values &X) {
                               return X[X.size() == 1 ? 0 : N];
                             }))));
  return Parts;
}

void Widener::emit(Instruction &I, Value *Mask) {
  if (!Known.isUniform(&I))
    return define(&I, emitVarying(I, Mask));
  const std::optional<Query> Asked = Query::of(&I);
  if (Asked && (Asked->What == Query::Lane || Asked->What == Query::Lanes))
    return define(&I, {B.getInt64(Asked->What == Query::Lanes ? Lanes : 0)});
  if (auto *Old = dyn_cast<AllocaInst>(&I)) {
    // layOutPrivateMemory() has given each lane its share.
    AllocaInst *Slot =
        createSlot(B, ArrayType::get(Old->getAllocatedType(), Lanes));
    Slot->setAlignment(std::max(Old->getAlign(), Align(On.RegisterBytes)));
    return define(&I, {Slot});
  }
  define(&I, {copy(I, [&](Use &Operand) { return laneOf(Operand, 0); })});
}

} // namespace hb
