//===- StrictCalls.cpp - Builtins under constrained floating point --------===//

#include "passes/link/StrictCalls.h"

#include "passes/Support.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hb {

static bool hasRoundingModes(const Module &M) {
  const Triple Target = tripleOf(M);
  return !isSPIR(Target) && !Target.isNVPTX() && !Target.isAMDGCN();
}

static Value *nearestMode(IRBuilderBase &B) {
  return B.getInt32(int(RoundingMode::NearestTiesToEven));
}

/// An empty function that \p Call could call instead.
static Function *createStandIn(CallBase &Call, StringRef Prefix) {
  Function *F = Function::Create(
      Call.getFunctionType(), GlobalValue::InternalLinkage,
      Prefix + Call.getCalledFunction()->getName(), Call.getModule());
  F->setAttributes(Call.getAttributes().removeFnAttributes(F->getContext()));
  F->setCallingConv(Call.getCallingConv());
  F->setDoesNotThrow();
  takeProcessor(*F, *Call.getFunction());
  BasicBlock::Create(F->getContext(), "", F);
  return F;
}

/// Calls \p Callee with the arguments of the function that \p B is in.
static Value *passOn(IRBuilderBase &B, Function &Callee) {
  Function &F = *B.GetInsertBlock()->getParent();
  CallInst *Call =
      B.CreateCall(&Callee, SmallVector<Value *>(make_pointer_range(F.args())));
  Call->setAttributes(F.getAttributes().removeFnAttributes(F.getContext()));
  Call->setCallingConv(F.getCallingConv());
  if (B.getIsFPConstrained())
    B.setConstrainedFPCallAttr(Call);
  return Call;
}

static void leave(IRBuilderBase &B, Value *Result) {
  Result->getType()->isVoidTy() ? B.CreateRetVoid() : B.CreateRet(Result);
}

void callAtNearest(CallBase &Call) {
  // With this, caller and callee would disagree on how to pass wide vectors.
  Call.getFunction()->removeFnAttr("min-legal-vector-width");

  // Inlined into its caller, the builtin would become constrained too. The
  // side effect keeps the call between the changes of mode.
  Function *Plain = createStandIn(Call, "hb.plain.");
  Plain->addFnAttr(Attribute::NoInline);
  IRBuilder<> B(&Plain->front());
  B.CreateIntrinsic(Intrinsic::sideeffect, {}, ArrayRef<Value *>());
  leave(B, passOn(B, *Call.getCalledFunction()));
  if (!hasRoundingModes(*Call.getModule()))
    return Call.setCalledFunction(Plain);

  Function *Guard = createStandIn(Call, "hb.nearest.");
  Guard->addFnAttr(Attribute::StrictFP);
  B.SetInsertPoint(&Guard->front());
  B.setIsFPConstrained(true);
  BasicBlock *Usual = createBlock(B), *Directed = createBlock(B);
  Value *Mode = compat::createGetRounding(B);
  B.CreateCondBr(B.CreateICmpEQ(Mode, nearestMode(B)), Usual, Directed);
  B.SetInsertPoint(Usual);
  leave(B, passOn(B, *Plain));
  B.SetInsertPoint(Directed);
  B.CreateIntrinsic(Intrinsic::set_rounding, {}, nearestMode(B));
  Value *Result = passOn(B, *Plain);
  B.CreateIntrinsic(Intrinsic::set_rounding, {}, Mode);
  leave(B, Result);

  Call.setCalledFunction(Guard);
  Call.setAttributes(Call.getAttributes()
                         .removeFnAttributes(B.getContext())
                         .addFnAttribute(B.getContext(), Attribute::StrictFP));
}

/// 2^N, within bounds beyond which no product with a half rounds otherwise.
static Value *powerOfTwo(IRBuilderBase &B, Value *N) {
  auto Constant = [&](int X) {
    return ConstantInt::getSigned(N->getType(), X);
  };
  N = B.CreateBinaryIntrinsic(Intrinsic::smin, N, Constant(64));
  N = B.CreateBinaryIntrinsic(Intrinsic::smax, N, Constant(-64));
  return B.CreateBitCast(B.CreateShl(B.CreateAdd(N, Constant(127)), 23),
                         N->getType()->getWithNewType(B.getFloatTy()));
}

/// The operation in float and in the current mode; null if it ignores the mode.
static Value *inFloat(IRBuilderBase &B, StringRef Name,
                      ArrayRef<Value *> Operands) {
  Type *Ty = Operands[0]->getType()->getWithNewType(B.getFloatTy());
  if (Name == "fptrunc")
    return B.CreateFPTrunc(Operands[0], Ty);
  if (Name == "ldexp") {
    Value *X = B.CreateFPExt(Operands[0], Ty);
    return B.CreateFMul(X, powerOfTwo(B, Operands[1]));
  }
  const auto ID =
      StringSwitch<Intrinsic::ID>(Name)
          .Case("fma", Intrinsic::experimental_constrained_fma)
          .Case("nearbyint", Intrinsic::experimental_constrained_nearbyint)
          .Case("rint", Intrinsic::experimental_constrained_rint)
          .Case("sqrt", Intrinsic::experimental_constrained_sqrt)
          .Default(Intrinsic::not_intrinsic);
  if (ID == Intrinsic::not_intrinsic)
    return nullptr;
  SmallVector<Value *> Wide;
  for (Value *Operand : Operands)
    Wide.push_back(B.CreateFPExt(Operand, Ty));
  Module &M = *B.GetInsertBlock()->getModule();
  return B.CreateConstrainedFPCall(compat::declareIntrinsic(M, ID, Ty), Wide);
}

Value *inCurrentMode(IRBuilderBase &B, StringRef Name,
                     ArrayRef<Value *> Operands, Value *Nearest) {
  if (!hasRoundingModes(*B.GetInsertBlock()->getModule()) ||
      B.getDefaultConstrainedRounding() == RoundingMode::NearestTiesToEven)
    return Nearest;
  Value *Wide = inFloat(B, Name, Operands);
  if (!Wide)
    return Nearest;
  // Two roundings in one direction are as good as one.
  Value *Directed = B.CreateFPTrunc(Wide, Nearest->getType());
  return B.CreateSelect(
      B.CreateICmpEQ(compat::createGetRounding(B), nearestMode(B)), Nearest,
      Directed);
}

} // namespace hb
