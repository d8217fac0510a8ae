//===- Widener.cpp - One instruction for several work-items ---------------===//

#include "finish/vectorize/Widener.h"

#include "finish/DeferBuiltins.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace hb {

static bool hasVectorForm(const CallInst &Call) {
  const Intrinsic::ID ID = Call.getIntrinsicID();
  return ID == Intrinsic::arithmetic_fence ||
         (isTriviallyVectorizable(ID) && ID != Intrinsic::powi);
}

bool Widener::supports(const Instruction &I) {
  auto Any = [&](auto Has) {
    return Has(I.getType()) || any_of(I.operand_values(), [&](const Value *V) {
             return Has(V->getType());
           });
  };
  if (I.isAtomic() || I.isVolatile() ||
      Any([](Type *Ty) { return Ty->isAggregateType(); }))
    return false;
  if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    return Slot->isStaticAlloca() && !Slot->isArrayAllocation();
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || hasVectorForm(*Call) || isa<MemIntrinsic>(Call))
    return true;
  // Single bits have no address, which the loop over lanes needs.
  return Call->onlyReadsMemory() &&
         !Any([](Type *Ty) { return Ty->isIntOrIntVectorTy(1); });
}

Constant *Widener::laneNumbers(Type *Ty) const {
  SmallVector<Constant *> Numbers;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    Numbers.push_back(ConstantInt::get(Ty, Lane));
  return ConstantVector::get(Numbers);
}

Value *Widener::firstLanes(Value *Count) {
  Value *IsFull = B.CreateICmpUGE(Count, B.getInt64(Lanes));
  Value *Some = B.CreateICmpSLT(
      laneNumbers(B.getInt32Ty()),
      B.CreateVectorSplat(Lanes, B.CreateTrunc(Count, B.getInt32Ty())));
  Value *Mask =
      B.CreateSelect(IsFull, Constant::getAllOnesValue(Some->getType()), Some);
  FullMasks[Mask] = IsFull;
  return Mask;
}

Value *Widener::blend(Value *Mask, Value *If, Value *Else) {
  const unsigned Width = lanesOf(If->getType()) / Lanes;
  if (Width != 1)
    Mask = B.CreateShuffleVector(Mask, createReplicatedMask(Width, Lanes));
  return B.CreateSelect(Mask, If, Else);
}

Value *Widener::choose(Value *Condition, Branch Then, Branch Else) {
  if (auto *Settled = dyn_cast<ConstantInt>(Condition))
    return Settled->isOne() ? Then() : Else();
  BasicBlock *Blocks[] = {createBlock(B), createBlock(B)};
  B.CreateCondBr(Condition, Blocks[0], Blocks[1]);
  Value *Results[2];
  for (const unsigned I : {0, 1}) {
    B.SetInsertPoint(Blocks[I]);
    Results[I] = I == 0 ? Then() : Else();
    Blocks[I] = B.GetInsertBlock();
  }
  B.SetInsertPoint(createBlock(B));
  for (BasicBlock *Block : Blocks)
    BranchInst::Create(B.GetInsertBlock(), Block);
  if (!Results[0])
    return nullptr;
  PHINode *Result = B.CreatePHI(Results[0]->getType(), 2);
  for (const unsigned I : {0, 1})
    Result->addIncoming(Results[I], Blocks[I]);
  return Result;
}

Instruction *Widener::copy(Instruction &I, function_ref<Value *(Use &)> Map) {
  Instruction *New = I.clone();
  for (Use &Operand : I.operands())
    New->setOperand(Operand.getOperandNo(), Map(Operand));
  // Alias scopes, for one, speak of a single work-item.
  New->dropUnknownNonDebugMetadata(LLVMContext::MD_tbaa);
  return B.Insert(New);
}

Value *Widener::scalarOf(Value *V) const {
  return isa<Instruction, Argument>(V) ? Values.lookup(V).Scalar : V;
}

Parts Widener::affinePartsOf(Value *V) {
  if (!Known.isUniform(V))
    return Values.lookup(V);
  Type *Ty = V->getType()->isPointerTy() ? B.getInt64Ty() : V->getType();
  return {scalarOf(V), Constant::getNullValue(Ty), B.getTrue()};
}

Parts Widener::partsOf(Value *V, Shape As) {
  if (As == Shape::Uniform)
    return {.Scalar = scalarOf(V)};
  Parts Result = As == Shape::Affine ? affinePartsOf(V) : Parts();
  Result.Vector = vectorOf(V);
  return Result;
}

Value *Widener::vectorOf(Value *V) {
  DenseMap<Value *, Value *> Made;
  return vectorOf(V, Made);
}

/// Uniform and affine values become vectors where they are needed as such,
/// which is mostly on paths that are never taken.
Value *Widener::vectorOf(Value *V, DenseMap<Value *, Value *> &Made) {
  Type *Ty = V->getType();
  if (Known.isUniform(V)) {
    if (!Ty->isVectorTy())
      return B.CreateVectorSplat(Lanes, scalarOf(V));
    SmallVector<int> Repeated;
    for (unsigned Lane = 0; Lane != Lanes; ++Lane)
      append_range(Repeated, seq<int>(0, lanesOf(Ty)));
    return B.CreateShuffleVector(scalarOf(V), Repeated);
  }

  const Parts Old = Values.lookup(V);
  if (Old.Step && (Ty->isIntegerTy(32) || Old.Holds == B.getTrue())) {
    Value *Offsets = B.CreateMul(B.CreateVectorSplat(Lanes, Old.Step),
                                 laneNumbers(Old.Step->getType()));
    return Ty->isPointerTy()
               ? B.CreateGEP(B.getInt8Ty(), Old.Scalar, Offsets)
               : B.CreateAdd(B.CreateVectorSplat(Lanes, Old.Scalar), Offsets);
  }
  if (Old.Vector)
    return Old.Vector;
  if (!Made.count(V)) {
    Instruction *New = copy(*cast<Instruction>(V), [&](Use &Operand) {
      return isa<GetElementPtrInst>(V) && Known.isUniform(Operand)
                 ? scalarOf(Operand)
                 : vectorOf(Operand, Made);
    });
    New->mutateType(wide(Ty));
    Made[V] = New;
  }
  return Made[V];
}

Parts Widener::emitAffine(Instruction &I) {
  const DataLayout &Layout = I.getModule()->getDataLayout();
  if (auto *Old = dyn_cast<AllocaInst>(&I)) {
    const uint64_t Size = alignTo(
        Layout.getTypeAllocSize(Old->getAllocatedType()), Old->getAlign());
    AllocaInst *Slot =
        createSlot(B, ArrayType::get(B.getInt8Ty(), Size * Lanes));
    Slot->setAlignment(Old->getAlign());
    return {Slot, B.getInt64(Size), B.getTrue()};
  }

  Instruction *First = copy(I, [&](Use &Operand) { return scalarOf(Operand); });
  // The first lane may be masked off, and overflow.
  First->dropPoisonGeneratingFlags();
  Parts New{.Scalar = First, .Holds = B.getTrue()};
  SmallVector<Parts, 2> X;
  for (Value *Operand : I.operands()) {
    X.push_back(affinePartsOf(Operand));
    New.Holds = New.Holds == B.getTrue()
                    ? X.back().Holds
                    : B.CreateAnd(New.Holds, X.back().Holds);
  }

  New.Step = X[0].Step;
  if (auto *Operator = dyn_cast<BinaryOperator>(&I)) {
    const Instruction::BinaryOps Opcode = Operator->getOpcode();
    const bool Scales =
        Opcode == Instruction::Mul || Opcode == Instruction::Shl;
    auto Part = [&](unsigned N) {
      return Scales && Known.isUniform(I.getOperand(N)) ? X[N].Scalar
                                                        : X[N].Step;
    };
    New.Step = B.CreateBinOp(Opcode, Part(0), Part(1));
  } else if (isa<GetElementPtrInst>(I)) {
    auto Indexed = gep_type_begin(I);
    for (size_t N = 1; N != X.size(); ++N, ++Indexed)
      if (!Known.isUniform(I.getOperand(N)))
        New.Step = B.CreateAdd(
            New.Step, B.CreateMul(X[N].Step, B.getInt64(Layout.getTypeAllocSize(
                                                 Indexed.getIndexedType()))));
  } else if (isa<TruncInst>(I)) {
    New.Step = B.CreateTrunc(New.Step, I.getType());
    New.Holds = B.getTrue();
  } else if (isa<SExtInst, ZExtInst>(I)) {
    // No lane has wrapped around if the last one has not.
    New.Step = B.CreateSExt(New.Step, I.getType());
    Value *Last =
        B.CreateAdd(First, B.CreateMul(New.Step, B.getInt64(Lanes - 1)));
    New.Holds = B.CreateICmpEQ(
        Last, B.CreateCast(cast<CastInst>(I).getOpcode(),
                           B.CreateTrunc(Last, B.getInt32Ty()), I.getType()));
  }
  return New;
}

/// In each lane, shuffles two values of \p Width elements.
Value *Widener::shuffle(Value *X, Value *Y, unsigned Width,
                        ArrayRef<int> Pattern) {
  SmallVector<int> Whole;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    for (const int Index : Pattern)
      Whole.push_back(Index < 0 ? Index
                                : (Index / Width * Lanes + Lane) * Width +
                                      Index % Width);
  return B.CreateShuffleVector(X, Y, Whole);
}

Value *Widener::emitIntrinsic(CallInst &Call) {
  SmallVector<Type *> Overloads;
  Intrinsic::getIntrinsicSignature(Call.getCalledFunction(), Overloads);
  for (Type *&Ty : Overloads)
    Ty = wide(Ty);
  SmallVector<Value *> Arguments;
  for (Use &Argument : Call.args())
    Arguments.push_back(
        Call.paramHasAttr(Argument.getOperandNo(), Attribute::ImmArg)
            ? Argument.get()
            : vectorOf(Argument));
  auto *New = cast<Instruction>(
      B.CreateIntrinsic(Call.getIntrinsicID(), Overloads, Arguments));
  New->copyIRFlags(&Call);
  return New;
}

/// Runs \p I for one lane after another. The values pass through arrays, so
/// that the driver can vectorize this loop once it has inlined its builtin.
Value *Widener::emitLaneLoop(Instruction &I, Value *Mask) {
  SmallDenseMap<Value *, AllocaInst *> Arrays;
  for (Value *Operand : I.operands())
    if (!Known.isUniform(Operand))
      B.CreateStore(vectorOf(Operand),
                    Arrays[Operand] = createSlot(B, wide(Operand->getType())));
  AllocaInst *Active = createSlot(B, wide(B.getInt8Ty()));
  B.CreateStore(B.CreateSExt(Mask, Active->getAllocatedType()), Active);
  const bool HasResult = !I.getType()->isVoidTy();
  AllocaInst *Results = HasResult ? createSlot(B, wide(I.getType())) : nullptr;

  BranchInst *Latch = createLoop(B, B.getInt64(Lanes), 1, [&](Value *Lane) {
    auto Cell = [&](AllocaInst *Array, Type *Ty) {
      return B.CreateInBoundsGEP(
          ArrayType::get(Ty->getScalarType(), lanesOf(Ty)), Array, Lane);
    };
    auto Read = [&](AllocaInst *Array, Type *Ty) -> Value * {
      return B.CreateAlignedLoad(Ty, Cell(Array, Ty), Align());
    };
    auto Run = [&] {
      Value *Result = copy(I, [&](Use &Operand) {
        AllocaInst *Array = Arrays.lookup(Operand);
        return Array ? Read(Array, Operand->getType()) : scalarOf(Operand);
      });
      if (HasResult)
        B.CreateAlignedStore(Result, Cell(Results, I.getType()), Align());
      return nullptr;
    };
    choose(B.CreateIsNotNull(Read(Active, B.getInt8Ty())), Run,
           [] { return nullptr; });
  });
  keepRolled(*Latch, /*MayVectorize=*/isa<CallInst>(I));
  return HasResult ? B.CreateLoad(wide(I.getType()), Results) : nullptr;
}

Value *Widener::emitVarying(Instruction &I, Value *Mask) {
  if (isa<LoadInst, StoreInst>(I))
    return emitAccess(I, Mask);
  if (auto *Call = dyn_cast<CallInst>(&I)) {
    if (isDeferred(*Call))
      return B.CreateCall(deferredForm(*Call, Lanes),
                          to_vector(map_range(Call->args(), [&](Value *V) {
                            return vectorOf(V);
                          })));
    return hasVectorForm(*Call) ? emitIntrinsic(*Call) : emitLaneLoop(I, Mask);
  }

  const unsigned Width = lanesOf(I.getOperand(0)->getType());
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    Value *X = vectorOf(I.getOperand(0));
    return shuffle(X, vectorOf(I.getOperand(1)), Width,
                   Shuffle->getShuffleMask());
  }
  if (isa<ExtractElementInst, InsertElementInst>(I)) {
    auto *Index = dyn_cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1));
    if (!Index || Index->uge(Width))
      return emitLaneLoop(I, Mask);
    const int Place = Index->getZExtValue();
    Value *X = vectorOf(I.getOperand(0));
    if (isa<ExtractElementInst>(I))
      return shuffle(X, X, Width, Place);
    SmallVector<int> Pattern = to_vector(seq<int>(0, Width));
    Pattern[Place] += Width;
    return shuffle(X,
                   B.CreateShuffleVector(vectorOf(I.getOperand(1)),
                                         createReplicatedMask(Width, Lanes)),
                   Width, Pattern);
  }
  if (isa<SelectInst>(I) && Width == 1 && !Known.isUniform(I.getOperand(0))) {
    Value *If = vectorOf(I.getOperand(1));
    return blend(vectorOf(I.getOperand(0)), If, vectorOf(I.getOperand(2)));
  }

  Instruction *New = copy(I, [&](Use &Operand) {
    const unsigned N = Operand.getOperandNo();
    if (Known.isUniform(Operand) &&
        (isa<GetElementPtrInst>(I) ||
         (isa<SelectInst>(I) && N == 0 && Width == 1)))
      return scalarOf(Operand);
    Value *Vector = vectorOf(Operand);
    // A lane that is masked off must not trap.
    auto *Divisor = dyn_cast<ConstantInt>(Operand);
    if (I.isIntDivRem() && N == 1 && (!Divisor || Divisor->isMinusOne()))
      return blend(Mask, Vector, ConstantInt::get(Vector->getType(), 1));
    return Vector;
  });
  New->mutateType(wide(I.getType()));
  return New;
}

void Widener::emit(Instruction &I, Value *Mask) {
  switch (Known.of(&I)) {
  case Shape::Uniform:
    return define(&I,
                  {copy(I, [&](Use &Operand) { return scalarOf(Operand); })});
  case Shape::Affine:
    return define(&I, emitAffine(I));
  case Shape::Varying:
    return define(&I, {.Vector = emitVarying(I, Mask)});
  }
}

} // namespace hb
