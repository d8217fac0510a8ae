//===- FenceArithmetic.cpp - A library that relaxed math cannot change ----===//
//
// Clang 15 gives every function that -mlink-builtin-bitcode links the kernel's
// "unsafe-fp-math" and its kin. The back end then reassociates the library's
// steps, drops those that only set the sign of a zero, and estimates quotients.
// So this spells divisions out, and hides each operation from the next.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/Support.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace hb {

/// Newton's method on the reciprocal and then twice on the quotient, as in
/// AMDGPU's own division. The library's operands need no scaling.
static Value *refinedQuotient(IRBuilder<> &B, Value *X, Value *Y) {
  Type *Ty = X->getType();
  auto Fma = [&](Value *P, Value *Q, Value *R) {
    return B.CreateIntrinsic(Intrinsic::fma, Ty, {P, Q, R});
  };
  Value *One = ConstantFP::get(Ty, 1), *MinusY = B.CreateFNeg(Y);
  Value *Inverse = B.Insert(BinaryOperator::CreateFDiv(One, Y));
  cast<Instruction>(Inverse)->setHasApproxFunc(true);
  Value *Estimate = B.CreateFMul(X, Inverse);
  Inverse = Fma(Fma(MinusY, Inverse, One), Inverse, Inverse);
  Value *Quotient = B.CreateFMul(X, Inverse);
  for (int Step = 0; Step != 2; ++Step)
    Quotient = Fma(Fma(MinusY, Quotient, X), Inverse, Quotient);

  // The estimate is right for zeros, infinities and NaN, whose exponents are
  // the first and the last.
  Type *Bits = Ty->getWithNewType(B.getInt32Ty());
  Value *Exponent = B.CreateLShr(B.CreateBitCast(Estimate, Bits), 23);
  Value *Next = B.CreateAdd(Exponent, ConstantInt::get(Bits, 1));
  return B.CreateSelect(B.CreateIsNull(B.CreateAnd(Next, 0xfe)), Estimate,
                        Quotient);
}

static bool rounds(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() == Intrinsic::fma;
  return I.getType()->isFPOrFPVectorTy() &&
         isa<BinaryOperator, FPTruncInst, SIToFPInst, UIToFPInst>(I);
}

bool FenceArithmeticPass::apply(Function &F, FunctionAnalysisManager &) {
  for (BinaryOperator *I : collect<BinaryOperator>(F))
    if (I->getOpcode() == Instruction::FDiv && !I->hasApproxFunc() &&
        I->getType()->getScalarType()->isFloatTy()) {
      IRBuilder<> B(I);
      replace(*I, refinedQuotient(B, I->getOperand(0), I->getOperand(1)));
    }

  bool Changed = false;
  for (Instruction *I : collect<Instruction>(F)) {
    if (!rounds(*I))
      continue;
    IRBuilder<> B(I);
    for (Use &Operand : I->operands())
      if (PatternMatch::match(Operand.get(), PatternMatch::m_AnyZeroFP()))
        Operand = B.CreateArithmeticFence(Operand, Operand->getType());
    B.SetInsertPoint(I->getNextNode());
    Value *Fence = B.CreateArithmeticFence(I, I->getType());
    I->replaceUsesWithIf(Fence, [&](Use &U) { return U.getUser() != Fence; });
    Changed = true;
  }
  return Changed;
}

} // namespace hb
