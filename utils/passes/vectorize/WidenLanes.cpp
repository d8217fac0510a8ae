//===- WidenLanes.cpp - Single lanes of vector code -----------------------===//

#include "passes/vectorize/Queries.h"
#include "passes/vectorize/Widener.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace hb {

/// Moves to where \p V has just been computed, so that what is emitted serves
/// all its uses. False if its vector is a constant.
bool Widener::moveAfter(const Value *V) {
  assert(Defined.count(V) && "a value is emitted before its uses");
  auto *Vector = dyn_cast<Instruction>(Defined[V].front());
  if (!Vector)
    return false;
  BasicBlock *Block = Vector->getParent();
  B.SetInsertPoint(Block, isa<PHINode>(Vector)
                              ? Block->getFirstInsertionPt()
                              : std::next(Vector->getIterator()));
  return true;
}

/// Whether a lane of \p I is cheaper to compute again than to extract. Adding
/// what is uniform often folds into the address, and the rest is often the same
/// in every iteration of a loop.
static bool isWorthRepeating(const Instruction &I, const Shapes &Known) {
  constexpr unsigned FewBits = 3;
  if (!isa<GetElementPtrInst, SExtInst, ZExtInst, TruncInst>(I) &&
      (!isa<BinaryOperator>(I) || I.isIntDivRem() ||
       (I.isShift() && !isa<Constant>(I.getOperand(1)))))
    return false;
  if (unsigned(std::popcount(Known.of(&I).Opaque)) <= FewBits)
    return true;
  return count_if(I.operands(),
                  [&](Value *X) { return !Known.isUniform(X); }) == 1;
}

Value *Widener::laneOf(Value *V, unsigned Lane) {
  if (Known.isUniform(V))
    return scalarOf(V);
  assert(V->getType()->isIntOrPtrTy() && "only indices are needed by lane");
  Lane &= Known.of(V).Depends;
  if (Value *Made = LaneValues.lookup({V, Lane}))
    return Made;

  auto &I = *cast<Instruction>(V);
  const IRBuilderBase::InsertPointGuard Guard(B);
  const bool IsPlaced = moveAfter(V);
  Value *Result = nullptr;
  if (Query::of(V))
    Result = B.CreateAdd(laneOf(V, 0), B.getInt64(Known.of(V).offsetOf(Lane)));
  else if (auto *Phi = dyn_cast<PHINode>(V))
    Result = LaneOfPhi(*Phi, Lane);
  else if (IsPlaced && isWorthRepeating(I, Known))
    Result = copy(I, [&](Use &Operand) { return laneOf(Operand, Lane); });
  if (!Result)
    Result = B.CreateExtractElement(Defined[V].front(), Lane);
  return LaneValues[{V, Lane}] = Result;
}

/// Whether \p V has its likely shape.
Value *Widener::guessesHold(Value *V) {
  const Shape Likely = Known.likely(V);
  if (Likely == Known.of(V))
    return B.getTrue();
  if (Value *Made = Checks.lookup(V))
    return Made;

  const IRBuilderBase::InsertPointGuard Guard(B);
  moveAfter(V);
  Value *Holds = B.getTrue();
  if (!Known.isGuess(V)) {
    for (Value *Operand : cast<Instruction>(V)->operands())
      Holds = B.CreateAnd(guessesHold(Operand), Holds);
    return Checks[V] = Holds;
  }

  Value *Vector = Defined[V].front();
  if (V->getType()->isPointerTy())
    Vector = B.CreatePtrToInt(Vector, wide(B.getInt64Ty()));
  Indices Leaders;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    Leaders.push_back(Lane & Likely.Opaque);
  Value *Wanted =
      B.CreateAdd(B.CreateShuffleVector(Vector, Leaders),
                  offsets(Likely, Vector->getType()->getScalarType()));
  return Checks[V] = B.CreateIsNull(
             B.CreateFreeze(bitsOf(B.CreateICmpNE(Vector, Wanted))));
}

/// Runs \p I for one lane after another, passing values through arrays.
Values Widener::emitLaneLoop(Instruction &I, Value *Mask) {
  // Only whole words have addresses within a vector.
  auto InMemory = [&](Type *Ty) {
    const unsigned Bits = PowerOf2Ceil(std::max(Ty->getScalarSizeInBits(), 8U));
    return Ty->isIntOrIntVectorTy() ? Ty->getWithNewBitWidth(Bits) : Ty;
  };
  auto CreateArray = [&](Value *Contents) {
    Contents = B.CreateZExt(Contents, InMemory(Contents->getType()));
    AllocaInst *Array = createSlot(B, Contents->getType());
    Array->setAlignment(Align(On.RegisterBytes));
    B.CreateAlignedStore(Contents, Array, Array->getAlign());
    return Array;
  };
  SmallDenseMap<Value *, AllocaInst *> Arrays;
  for (Value *Operand : I.operands())
    if (!Known.isUniform(Operand))
      Arrays[Operand] = CreateArray(wholeOf(Operand));
  SmallVector<Type *, 2> Types;
  if (I.getType()->isStructTy())
    append_range(Types, I.getType()->subtypes());
  else if (!I.getType()->isVoidTy())
    Types = {I.getType()};
  SmallVector<AllocaInst *, 2> Results;
  for (Type *Ty : Types)
    Results.push_back(CreateArray(Constant::getNullValue(wide(Ty))));

  Value *All = B.CreateZExt(bitsOf(Mask), B.getInt64Ty());
  BasicBlock *Before = B.GetInsertBlock(), *Body = createBlock(B);
  B.CreateBr(Body);
  B.SetInsertPoint(Body);
  PHINode *Left = B.CreatePHI(B.getInt64Ty(), 2);
  Value *Lane = B.CreateBinaryIntrinsic(Intrinsic::cttz, Left, B.getTrue());
  auto Cell = [&](AllocaInst *Array, Type *Ty) {
    return B.CreateInBoundsGEP(
        ArrayType::get(InMemory(Ty)->getScalarType(), lanesOf(Ty)), Array,
        Lane);
  };
  Value *Result = copy(I, [&](Use &Operand) {
    Type *Ty = Operand->getType();
    AllocaInst *Array = Arrays.lookup(Operand);
    return Array ? B.CreateTrunc(B.CreateAlignedLoad(InMemory(Ty),
                                                     Cell(Array, Ty), Align()),
                                 Ty)
                 : scalarOf(Operand);
  });
  for (unsigned N = 0; N != Types.size(); ++N) {
    Value *Member =
        I.getType()->isStructTy() ? B.CreateExtractValue(Result, N) : Result;
    Member = B.CreateZExt(Member, InMemory(Types[N]));
    B.CreateAlignedStore(Member, Cell(Results[N], Types[N]), Align());
  }
  Value *Rest = B.CreateAnd(Left, B.CreateSub(Left, B.getInt64(1)));
  Left->addIncoming(All, Before);
  Left->addIncoming(Rest, Body);
  BasicBlock *After = createBlock(B);
  B.CreateCondBr(B.CreateIsNotNull(Rest), Body, After);
  B.SetInsertPoint(After);

  Values Parts;
  for (auto [Array, Ty] : zip(Results, Types)) {
    Value *Whole = B.CreateAlignedLoad(Array->getAllocatedType(), Array,
                                       Array->getAlign());
    append_range(Parts, partsFrom(B.CreateTrunc(Whole, wide(Ty)), Ty));
  }
  return Parts;
}

} // namespace hb
