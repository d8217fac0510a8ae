//===- Normalize.cpp - The instructions that a work-item is left with -----===//

#include "passes/Support.h"
#include "passes/vectorize/WorkItem.h"

#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hb {

void dropAdvice(Function &Item) {
  for (Instruction *I : collect<Instruction>(Item)) {
    I->setMetadata(LLVMContext::MD_alias_scope, nullptr);
    I->setMetadata(LLVMContext::MD_noalias, nullptr);
    auto *Call = dyn_cast<IntrinsicInst>(I);
    if (Call && Call->isAssumeLikeIntrinsic() && Call->use_empty())
      Call->eraseFromParent();
    else if (Call && Call->getIntrinsicID() == Intrinsic::expect)
      replace(*Call, Call->getArgOperand(0));
  }
}

/// Whether \p I steps the counter that ends its loop. A program in which that
/// overflows has no result to keep.
static bool stepsCounter(Instruction &I, const LoopInfo &Loops) {
  const Loop *L = Loops.getLoopFor(I.getParent());
  const ICmpInst *Test = L ? L->getLatchCmpInst() : nullptr;
  const APInt *Step = nullptr;
  Value *Counter = nullptr;
  return Test && match(&I, m_Add(m_Value(Counter), m_APInt(Step))) &&
         Step->isSignedIntN(16) && isa<PHINode>(Counter) &&
         is_contained(Test->operand_values(), &I);
}

void allowOverflow(Function &Item, const LoopInfo &Loops) {
  for (Instruction &I : instructions(Item))
    if (I.getType()->isIntOrIntVectorTy() && !stepsCounter(I, Loops))
      I.dropPoisonGeneratingFlags();
}

/// How far the counter of a loop has to go from \p Start to \p End, if that is
/// at hand. Null otherwise.
static Value *distanceOf(IRBuilder<> &B, Value *Start, Value *End,
                         ICmpInst::Predicate GoesOn, ScalarEvolution &SE) {
  Type *Ty = Start->getType();
  Value *From = Start, *To = End, *Distance = nullptr;
  if (isa<SExtInst>(Start) && isa<SExtInst>(End)) {
    From = cast<SExtInst>(Start)->getOperand(0);
    To = cast<SExtInst>(End)->getOperand(0);
  }
  if (GoesOn == ICmpInst::ICMP_SLT &&
      (match(To, m_NSWAdd(m_Specific(From), m_Value(Distance))) ||
       match(To, m_NSWAdd(m_Value(Distance), m_Specific(From)))))
    return B.CreateSExt(Distance, Ty);
  if (GoesOn != ICmpInst::ICMP_NE || From->getType() != To->getType())
    return nullptr;
  // A counter that is to meet its end starts below it.
  const SCEV *Difference = SE.getMinusSCEV(SE.getSCEV(To), SE.getSCEV(From));
  if (const auto *Fixed = dyn_cast<SCEVConstant>(Difference))
    Distance = Fixed->getValue();
  else if (const auto *Given = dyn_cast<SCEVUnknown>(Difference))
    Distance = Given->getValue();
  return Distance ? B.CreateZExt(Distance, Ty) : nullptr;
}

void countFromZero(Loop &L, ScalarEvolution &SE) {
  ICmpInst *Test = L.getLatchCmpInst();
  Value *Counter = nullptr;
  const APInt *Step = nullptr;
  if (!Test || !L.getLoopPreheader() || !Test->hasOneUse() ||
      !L.isLoopExiting(L.getLoopLatch()) ||
      !L.isLoopInvariant(Test->getOperand(1)) ||
      !match(Test->getOperand(0), m_NSWAdd(m_Value(Counter), m_APInt(Step))) ||
      !Step->isStrictlyPositive())
    return;
  auto *Phi = dyn_cast<PHINode>(Counter);
  if (!Phi || Phi->getParent() != L.getHeader() ||
      Phi->getIncomingValueForBlock(L.getLoopLatch()) != Test->getOperand(0))
    return;
  Value *Start = Phi->getIncomingValueForBlock(L.getLoopPreheader());
  const bool GoesOnIfTrue =
      L.getLoopLatch()->getTerminator()->getSuccessor(0) == L.getHeader();
  IRBuilder<> B(L.getLoopPreheader()->getTerminator());
  Value *Distance = isa<Constant>(Start)
                        ? nullptr
                        : distanceOf(B, Start, Test->getOperand(1),
                                     GoesOnIfTrue ? Test->getPredicate()
                                                  : Test->getInversePredicate(),
                                     SE);
  if (!Distance)
    return;
  B.SetInsertPoint(Phi);
  PHINode *Done = B.CreatePHI(Phi->getType(), 2);
  B.SetInsertPoint(Test);
  Value *Next = B.CreateAdd(Done, B.getInt(*Step));
  Done->addIncoming(Constant::getNullValue(Phi->getType()),
                    L.getLoopPreheader());
  Done->addIncoming(Next, L.getLoopLatch());
  Test->setOperand(0, Next);
  Test->setOperand(1, Distance);
  SE.forgetLoop(&L);
}

/// The high word of the long \p V, if its form shows the low one to be zero.
static Value *highWordOf(IRBuilder<> &B, Value *V, unsigned Depth = 6) {
  Value *X = nullptr, *Y = nullptr;
  const APInt *Number = nullptr;
  auto Low = [&](Value *Long) { return B.CreateTrunc(Long, B.getInt32Ty()); };
  if (match(V, m_APInt(Number)))
    return Number->trunc(32).isZero() ? B.getInt(Number->extractBits(32, 32))
                                      : nullptr;
  if (match(V, m_Shl(m_Value(X), m_APInt(Number))) && Number->uge(32) &&
      Number->ult(64))
    return B.CreateShl(Low(X), Number->getZExtValue() - 32);
  auto *Operator = dyn_cast<BinaryOperator>(V);
  if (!Operator || Depth == 0)
    return nullptr;
  X = highWordOf(B, Operator->getOperand(0), Depth - 1);
  Y = highWordOf(B, Operator->getOperand(1), Depth - 1);
  if (Operator->getOpcode() == Instruction::Mul && (X || Y))
    return X ? B.CreateMul(X, Low(Operator->getOperand(1)))
             : B.CreateMul(Low(Operator->getOperand(0)), Y);
  const bool IsSum = Operator->getOpcode() == Instruction::Add ||
                     Operator->getOpcode() == Instruction::Sub;
  return IsSum && X && Y ? B.CreateBinOp(Operator->getOpcode(), X, Y) : nullptr;
}

/// For an extract or an insert whose index is not a constant within the vector.
static Value *selectComponent(IRBuilder<> &B, Instruction &I) {
  Value *Vector = I.getOperand(0),
        *Index = I.getOperand(I.getNumOperands() - 1);
  const unsigned Width = lanesOf(Vector->getType());
  if (auto *Fixed = dyn_cast<ConstantInt>(Index); Fixed && !Fixed->uge(Width))
    return nullptr;
  Value *Result = Constant::getNullValue(I.getType());
  for (unsigned N = 0; N != Width; ++N) {
    Value *IsAt = B.CreateICmpEQ(B.CreateZExtOrTrunc(Index, B.getInt64Ty()),
                                 B.getInt64(N));
    Value *Old = B.CreateExtractElement(Vector, N);
    Result = isa<ExtractElementInst>(I)
                 ? B.CreateSelect(IsAt, Old, Result)
                 : B.CreateInsertElement(
                       Result, B.CreateSelect(IsAt, I.getOperand(1), Old), N);
  }
  return Result;
}

/// Null if \p I stays as it is.
static Value *normalFormOf(Instruction &I) {
  IRBuilder<> B(&I);
  if (isa<ExtractElementInst, InsertElementInst>(I))
    return selectComponent(B, I);
  Value *X = nullptr, *Y = nullptr;
  if (!I.getType()->isIntegerTy() || I.getType()->isIntegerTy(1))
    return nullptr;
  if (match(&I, m_Or(m_Value(X), m_Value(Y))) &&
      haveNoCommonBitsSet(X, Y, I.getModule()->getDataLayout()))
    return B.CreateAdd(X, Y);
  if (match(&I, m_Not(m_Value(X))))
    return B.CreateSub(Constant::getAllOnesValue(I.getType()), X);
  if (!I.getType()->isIntegerTy(64))
    return nullptr;
  if (match(&I, m_And(m_Value(X), m_SpecificInt(UINT32_MAX))))
    return B.CreateZExt(B.CreateTrunc(X, B.getInt32Ty()), I.getType());
  if (const APInt *Shift = nullptr;
      match(&I, m_AShr(m_Value(X), m_APInt(Shift))) && Shift->ule(32))
    if (Value *Word = highWordOf(B, X)) {
      Value *Long = B.CreateSExt(Word, I.getType());
      return *Shift == 32 ? Long
                          : B.CreateShl(Long, 32 - Shift->getZExtValue());
    }
  return nullptr;
}

void normalizeIndices(Function &Item) {
  for (Instruction *I : collect<Instruction>(Item))
    if (Value *Normal = normalFormOf(*I))
      replace(*I, Normal);
}

} // namespace hb
