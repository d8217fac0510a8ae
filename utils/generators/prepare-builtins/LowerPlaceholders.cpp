//===- LowerPlaceholders.cpp - Intrinsics for OpenCL C --------------------===//

#include "generators/prepare-builtins/LowerPlaceholders.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

#include <algorithm>

using namespace llvm;

/// Calls the intrinsic that a placeholder spells as \p Name.
static Value *createIntrinsic(IRBuilder<> &Builder, StringRef Name,
                              ArrayRef<Value *> Operands) {
  Type *Ty = Operands.front()->getType();
  std::string FullName = "llvm." + Name.str() + ".";
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    FullName += "v" + std::to_string(Vector->getNumElements());
  FullName += "f" + std::to_string(Ty->getScalarSizeInBits());
  std::replace(FullName.begin(), FullName.end(), '_', '.');
  const SmallVector<Type *> Parameters(Operands.size(), Ty);
  const FunctionCallee Callee =
      Builder.GetInsertBlock()->getModule()->getOrInsertFunction(
          FullName, FunctionType::get(Ty, Parameters, /*isVarArg=*/false));
  return Builder.CreateCall(Callee, Operands);
}

static Value *createOperation(IRBuilder<> &Builder, StringRef Name,
                              ArrayRef<Value *> Operands) {
  if (Name == "fdiv")
    return Builder.CreateFDiv(Operands[0], Operands[1]);
  if (Name != "fptosi_sat")
    return createIntrinsic(Builder, Name, Operands);
  // The integers go back in the variable that held the floats.
  Type *From = Operands.front()->getType();
  Type *To = From->getWithNewType(Builder.getInt32Ty());
  return Builder.CreateBitCast(
      Builder.CreateIntrinsic(Intrinsic::fptosi_sat, {To, From}, Operands),
      From);
}

static void lowerCall(CallInst &Call, StringRef Name) {
  IRBuilder<> Builder(&Call);
  if (Name.consume_front("approximate_")) {
    FastMathFlags Flags;
    Flags.setApproxFunc();
    Builder.setFastMathFlags(Flags);
  }

  auto GetVariable = [](Value *Argument) {
    // Clang 22 changes address space by way of an integer.
    while (auto *Cast = dyn_cast<CastInst>(Argument))
      Argument = Cast->getOperand(0);
    return cast<AllocaInst>(Argument);
  };
  AllocaInst *First = GetVariable(Call.getArgOperand(0));
  auto *Ty = cast<FixedVectorType>(First->getAllocatedType());
  // The scalarizer would leave a fence on one lane as it is.
  const bool IsScalar = Ty->getNumElements() == 1;

  SmallVector<Value *> Operands;
  for (Value *Argument : Call.args()) {
    Value *Operand = Builder.CreateLoad(Ty, GetVariable(Argument));
    Operands.push_back(IsScalar ? Builder.CreateExtractElement(Operand, 0UL)
                                : Operand);
  }

  Value *Result = createOperation(Builder, Name, Operands);
  if (IsScalar)
    Result = Builder.CreateVectorSplat(1, Result);
  Builder.CreateStore(Result, First);
  Call.eraseFromParent();
}

void hb::lowerPlaceholders(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    StringRef Name = F.getName();
    if (!Name.consume_front("__hb_llvm_"))
      continue;
    for (User *Call : make_early_inc_range(F.users()))
      lowerCall(*cast<CallInst>(Call), Name);
    F.eraseFromParent();
  }
}
