//===- ExpandFMA.cpp - Float fma through double ---------------------------===//
//
// The library is made of float fma, which Mesa's llvmpipe emulates with a
// hundred operations on integers. A few on doubles give the same bits.
//
// The product of two floats is exact in double. Knuth's two-sum recovers what
// the addition loses, so that the sum can be rounded to odd. It is then a float
// or a tie between floats only if the true value is, and narrows as that would.
//
// A function of one half does without that, in half the time. Its sums are
// rounded twice, which changes none of its 65,536 results: the execution suite
// tries them all.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/IntrinsicInst.h"

#define DEBUG_TYPE "hb-expand-fma"

using namespace llvm;

STATISTIC(NumFMAs, "Number of float fmas that were expanded");

namespace hb {

/// Whether \p F is one of the library's lane-wise functions of one half, either
/// linked into a program or extracted from the library.
static bool hasFewInputs(const Function &F) {
  const std::optional<Mangled> Symbol = Mangled::parse(F.getName());
  return (F.hasFnAttribute(BuiltinAttribute) || F.hasWeakODRLinkage()) &&
         Symbol && F.arg_size() == 1 && isHalf(F.getArg(0)) &&
         !Symbol->Name.contains("length") &&
         !Symbol->Name.contains("normalize");
}

static Value *fuseThroughDouble(IntrinsicInst &Fma) {
  IRBuilder<> B(&Fma);
  Type *Double = Fma.getType()->getWithNewType(B.getDoubleTy());
  Type *Long = Double->getWithNewType(B.getInt64Ty());
  SmallVector<Value *, 3> X;
  for (Value *Operand : Fma.args())
    X.push_back(B.CreateFPExt(Operand, Double));
  Value *Product = B.CreateFMul(X[0], X[1]);
  Value *Sum = B.CreateFAdd(Product, X[2]);
  // The logarithms make an addend out of bits, so small that it breaks ties.
  if (hasFewInputs(*Fma.getFunction()) &&
      !isa<BitCastInst>(Fma.getArgOperand(2)))
    return B.CreateFPTrunc(Sum, Fma.getType());

  Value *Added = B.CreateFSub(Sum, Product);
  Value *LostOfProduct = B.CreateFSub(Product, B.CreateFSub(Sum, Added));
  Value *Lost = B.CreateFAdd(LostOfProduct, B.CreateFSub(X[2], Added));

  // A sum that is not finite loses NaN, and stays as it is.
  Value *Bits = B.CreateBitCast(Sum, Long);
  Value *Overshoots =
      B.CreateLShr(B.CreateXor(Bits, B.CreateBitCast(Lost, Long)), 63);
  Value *Odd = B.CreateOr(B.CreateSub(Bits, Overshoots), 1);
  Value *IsInexact = B.CreateFCmpONE(Lost, ConstantFP::get(Double, 0));
  return B.CreateFPTrunc(
      B.CreateSelect(IsInexact, B.CreateBitCast(Odd, Double), Sum),
      Fma.getType());
}

bool ExpandFMAPass::apply(Function &F, FunctionAnalysisManager &) {
  bool Changed = false;
  for (IntrinsicInst *Call : collect<IntrinsicInst>(F))
    if (Call->getIntrinsicID() == Intrinsic::fma &&
        Call->getType()->getScalarType()->isFloatTy()) {
      replace(*Call, fuseThroughDouble(*Call));
      ++NumFMAs;
      Changed = true;
    }
  return Changed;
}

} // namespace hb
