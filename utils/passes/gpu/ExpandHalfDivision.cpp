//===- ExpandHalfDivision.cpp - Correctly rounded division on GPUs --------===//
//
// AMDGCN's back end divides halves with a reciprocal and a product, or with
// v_rcp_f16, and neither always rounds correctly. A driver that takes SPIR-V
// may be built on that back end.
//
// One step of Newton's method, from a reciprocal within a few ULP, gives the
// nearest float to a quotient of such short numbers. Float has more than twice
// half's bits, so rounding that again does no harm.
//
// This pass follows the optimizer, which makes half divisions of float ones.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

#define DEBUG_TYPE "hb-expand-half-division"

using namespace llvm;

STATISTIC(NumDivisions, "Number of divisions of halves that were expanded");

namespace hb {

static Value *estimateReciprocal(IRBuilder<> &B, Value *X) {
  if (!tripleOf(*B.GetInsertBlock()->getModule()).isAMDGCN())
    return B.CreateFDiv(ConstantFP::get(X->getType(), 1), X);
  return mapLanes(B, X, [&](Value *Lane) {
    return B.CreateUnaryIntrinsic(Intrinsic::amdgcn_rcp, Lane);
  });
}

static void expandDivision(BinaryOperator &Division) {
  assert(isHalf(&Division) && "one step is exact only for halves");
  IRBuilder<> B(&Division);
  Type *Float = Division.getType()->getWithNewType(B.getFloatTy());
  auto Fused = [&](Value *X, Value *Y, Value *Addend) {
    return B.CreateIntrinsic(Intrinsic::fma, Float, {X, Y, Addend});
  };
  Value *Dividend = B.CreateFPExt(Division.getOperand(0), Float);
  Value *Divisor = B.CreateFPExt(Division.getOperand(1), Float);
  Value *Inverse = estimateReciprocal(B, Divisor);
  Value *Estimate = B.CreateFMul(Dividend, Inverse);
  Value *Remainder = Fused(B.CreateFNeg(Divisor), Estimate, Dividend);
  Value *Refined = Fused(Remainder, Inverse, Estimate);
  // Zeros, infinities and NaN leave no remainder, or NaN, and need no step.
  Value *IsInexact = B.CreateFCmpONE(Remainder, ConstantFP::get(Float, 0));
  replace(Division,
          B.CreateFPTrunc(B.CreateSelect(IsInexact, Refined, Estimate),
                          Division.getType()));
}

bool ExpandHalfDivisionPass::apply(Function &F, FunctionAnalysisManager &) {
  const Triple Target = tripleOf(*F.getParent());
  if (!Target.isAMDGCN() && !isSPIR(Target))
    return false;
  bool Changed = false;
  for (BinaryOperator *Operator : collect<BinaryOperator>(F))
    if (Operator->getOpcode() == Instruction::FDiv && isHalf(Operator)) {
      expandDivision(*Operator);
      ++NumDivisions;
      Changed = true;
    }
  return Changed;
}

} // namespace hb
