//===- ClassTests.h - llvm.is.fpclass as tests of bits --------------------===//
//
// The optimizer makes this intrinsic of pairs of comparisons, and the SPIR-V
// back ends of LLVM 20 and 21 abort on it. prepare-builtins needs this too, and
// links no passes.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_SPIRV_CLASSTESTS_H
#define HB_PASSES_SPIRV_CLASSTESTS_H

#include "passes/Support.h"

namespace hb {

/// Each class is a range of bit patterns, so a set of them is a few ranges.
inline llvm::Value *createClassTest(llvm::IRBuilderBase &B, llvm::Value *X,
                                    uint64_t Classes) {
  using namespace llvm;
  const fltSemantics &Format = X->getType()->getScalarType()->getFltSemantics();
  const APInt Infinity = APFloat::getInf(Format).bitcastToAPInt();
  const unsigned Width = Infinity.getBitWidth();
  // The classes of one sign start here: zero, subnormal, normal, infinite,
  // signalling and quiet. The last entry is where they end.
  const APInt Starts[] = {
      APInt(Width, 0),
      APInt(Width, 1),
      APFloat::getSmallestNormalized(Format).bitcastToAPInt(),
      Infinity,
      Infinity + 1,
      APFloat::getQNaN(Format).bitcastToAPInt(),
      APInt::getSignMask(Width)};
  // Their bits in the intrinsic's mask, for positive and for negative values.
  constexpr unsigned Count = 6;
  constexpr unsigned Bits[2][Count] = {{6, 7, 8, 9, 0, 1}, {5, 4, 3, 2, 0, 1}};

  Type *Ty = X->getType()->getWithNewType(B.getIntNTy(Width));
  Value *Pattern = B.CreateBitCast(X, Ty);
  Value *Result = nullptr;
  for (const bool IsNegative : {false, true})
    for (unsigned First = 0, End = 0; First < Count; First = End + 1) {
      End = First;
      while (End != Count && (Classes >> Bits[IsNegative][End] & 1))
        ++End;
      if (End == First)
        continue;
      APInt Lowest = Starts[First];
      Lowest.setBitVal(Width - 1, IsNegative);
      Value *IsInRange =
          B.CreateICmpULT(B.CreateSub(Pattern, ConstantInt::get(Ty, Lowest)),
                          ConstantInt::get(Ty, Starts[End] - Starts[First]));
      Result = Result ? B.CreateOr(Result, IsInRange) : IsInRange;
    }
  return Result ? Result : ConstantInt::getFalse(Ty->getWithNewBitWidth(1));
}

inline void expandClassTests(llvm::Module &M) {
  using namespace llvm;
  for (Function &F : make_early_inc_range(M)) {
    if (F.getIntrinsicID() != Intrinsic::is_fpclass)
      continue;
    for (User *U : make_early_inc_range(F.users())) {
      auto *Call = cast<CallInst>(U);
      IRBuilder<> B(Call);
      Call->replaceAllUsesWith(createClassTest(
          B, Call->getArgOperand(0),
          cast<ConstantInt>(Call->getArgOperand(1))->getZExtValue()));
      Call->eraseFromParent();
    }
    F.eraseFromParent();
  }
}

} // namespace hb

#endif // HB_PASSES_SPIRV_CLASSTESTS_H
