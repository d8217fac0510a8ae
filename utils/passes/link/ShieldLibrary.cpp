//===- ShieldLibrary.cpp - A library that relaxed math cannot change ------===//
//
// Clang 15 gives every function that -mlink-builtin-bitcode links the kernel's
// "unsafe-fp-math" and its kin. The back end then reassociates the library's
// steps, drops those that only set the sign of a zero, and estimates quotients.
// So this spells divisions out, and hides each operation from the next.
//
// For AMDGCN, that release also rewrites calls of pow and others by their name,
// in spite of nobuiltin. It does not look through an alias.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

#define DEBUG_TYPE "hb-shield-library"

using namespace llvm;

STATISTIC(NumShielded, "Number of operations that were hidden from the next");

namespace hb {

/// Newton's method on the reciprocal and then twice on the quotient, as in
/// AMDGPU's own division. The library's operands need no scaling.
static Value *refinedQuotient(IRBuilder<> &B, Value *X, Value *Y) {
  assert(X->getType()->getScalarType()->isFloatTy() &&
         "the test of the exponent is float's");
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

/// Passes \p X through empty statements of assembly. AMDGCN cannot select
/// llvm.arithmetic.fence on a uniform value.
static Value *hidden(IRBuilder<> &B, Value *X) {
  Type *Ty = X->getType(), *Float = B.getFloatTy();
  if (Ty->isVectorTy()) {
    Value *Result = PoisonValue::get(Ty);
    for (unsigned I = 0; I != lanesOf(Ty); ++I)
      Result = B.CreateInsertElement(
          Result, hidden(B, B.CreateExtractElement(X, I)), I);
    return Result;
  }
  if (Ty->isHalfTy()) {
    X = B.CreateZExt(B.CreateBitCast(X, B.getInt16Ty()), B.getInt32Ty());
    X = B.CreateBitCast(hidden(B, B.CreateBitCast(X, Float)), B.getInt32Ty());
    return B.CreateBitCast(B.CreateTrunc(X, B.getInt16Ty()), Ty);
  }
  assert(Ty->isFloatTy() && "the constraints name a float's register");
  const bool IsPTX = tripleOf(*B.GetInsertBlock()->getModule()).isNVPTX();
  CallInst *Call =
      B.CreateCall(InlineAsm::get(FunctionType::get(Float, Float, false), "",
                                  IsPTX ? "=f,0" : "=v,0", false),
                   X);
  Call->setDoesNotAccessMemory();
  Call->setDoesNotThrow();
  return Call;
}

static bool rounds(const Instruction &I) {
  if (!isHalf(&I) && !I.getType()->getScalarType()->isFloatTy())
    return false;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() == Intrinsic::fma;
  return isa<BinaryOperator, FPTruncInst, SIToFPInst, UIToFPInst>(I);
}

static void hideArithmetic(Function &F) {
  for (BinaryOperator *I : collect<BinaryOperator>(F))
    if (I->getOpcode() == Instruction::FDiv && !I->hasApproxFunc() &&
        I->getType()->getScalarType()->isFloatTy()) {
      IRBuilder<> B(I);
      replace(*I, refinedQuotient(B, I->getOperand(0), I->getOperand(1)));
    }

  for (Instruction *I : collect<Instruction>(F)) {
    if (!rounds(*I))
      continue;
    IRBuilder<> B(I);
    for (Use &Operand : I->operands())
      if (Operand->getType() == I->getType() &&
          PatternMatch::match(Operand.get(), PatternMatch::m_AnyZeroFP()))
        Operand = hidden(B, Operand);
    const SmallVector<Use *> Uses(make_pointer_range(I->uses()));
    B.SetInsertPoint(I->getNextNode());
    Value *Result = hidden(B, I);
    ++NumShielded;
    for (Use *U : Uses)
      U->set(Result);
  }
}

static void hideName(Function &F) {
  GlobalAlias *Alias = GlobalAlias::create("", &F);
  Alias->takeName(&F);
  Alias->setVisibility(F.getVisibility());
  F.setName("hb." + Alias->getName());
  F.setLinkage(GlobalValue::InternalLinkage);
}

bool ShieldLibraryPass::apply(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M) {
    hideArithmetic(F);
    if (tripleOf(M).isAMDGCN() && !F.isDeclaration() &&
        Mangled::parse(F.getName()) && F.getName().contains("Dh"))
      hideName(F);
  }
  return true;
}

} // namespace hb
