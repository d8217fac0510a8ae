//===- BindIntrinsics.cpp - LLVM's math on half, from the library ---------===//
//
// Back ends compute llvm.sin.f16 and its kin through float, which rounds twice,
// or approximately, or not at all. This pass calls the builtins instead. It
// runs before the library is linked, whose own intrinsics are chosen with care.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/Support.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hb {

/// The builtin for llvm.<Name>.*; empty if there is none. Going by name covers
/// the intrinsics that only some releases have.
static StringRef builtinFor(StringRef Name) {
  constexpr StringLiteral Namesakes[] = {
      "acos",  "asin", "atan",  "atan2", "ceil", "copysign", "cos",
      "cosh",  "exp",  "exp10", "exp2",  "fabs", "floor",    "fma",
      "ldexp", "log",  "log10", "log2",  "pow",  "rint",     "round",
      "sin",   "sinh", "sqrt",  "tan",   "tanh", "trunc"};
  if (is_contained(Namesakes, Name))
    return Name;
  return StringSwitch<StringRef>(Name)
      .Case("maximumnum", "fmax")
      .Case("maxnum", "fmax")
      .Case("minimumnum", "fmin")
      .Case("minnum", "fmin")
      .Case("nearbyint", "rint")
      .Case("powi", "pown")
      .Case("roundeven", "rint")
      .Default("");
}

static std::string mangle(StringRef Name, ArrayRef<Type *> Parameters) {
  std::string Text;
  for (const auto &Entry : enumerate(Parameters)) {
    Type *Ty = Entry.value();
    // No builtin here repeats any vector type but its first.
    if (Ty->isVectorTy() && Entry.index() != 0 && Ty == Parameters.front()) {
      Text += "S_";
      continue;
    }
    if (Ty->isVectorTy())
      Text += "Dv" + std::to_string(lanesOf(Ty)) + "_";
    Text += isHalf(Ty) ? "Dh" : Ty->isFPOrFPVectorTy() ? "d" : "i";
  }
  return Mangled{Name, Text}.str();
}

/// Calls a builtin whose operands all have as many lanes as its half result.
static Value *callBuiltin(IRBuilder<> &B, StringRef Name,
                          ArrayRef<Value *> Operands) {
  Type *Ty = Operands.front()->getType()->getWithNewType(B.getHalfTy());
  const unsigned Lanes = lanesOf(Ty);
  if (Ty->isVectorTy() &&
      !is_contained(ArrayRef<unsigned>({2, 3, 4, 8, 16}), Lanes)) {
    Value *Result = PoisonValue::get(Ty);
    for (unsigned Lane = 0; Lane != Lanes; ++Lane) {
      SmallVector<Value *> Scalars;
      for (Value *Operand : Operands)
        Scalars.push_back(B.CreateExtractElement(Operand, Lane));
      Result =
          B.CreateInsertElement(Result, callBuiltin(B, Name, Scalars), Lane);
    }
    return Result;
  }

  std::string FullName = Name.str();
  if (Name == "convert_half" && Ty->isVectorTy())
    FullName += std::to_string(Lanes);
  SmallVector<Type *> Parameters;
  for (Value *Operand : Operands)
    Parameters.push_back(Operand->getType());
  FunctionType *Signature = FunctionType::get(Ty, Parameters, false);

  Module &M = *B.GetInsertBlock()->getModule();
  const std::string Symbol = mangle(FullName, Parameters);
  Function *Callee = M.getFunction(Symbol);
  // The program may declare the builtin too, with the types of its ABI.
  if (Callee && Callee->getFunctionType() != Signature)
    Callee = M.getFunction(Symbol + PlainSuffix.str());
  if (!Callee) {
    Callee = Function::Create(
        Signature, GlobalValue::ExternalLinkage,
        M.getFunction(Symbol) ? Symbol + PlainSuffix.str() : Symbol, M);
    if (isSPIR(tripleOf(M)))
      Callee->setCallingConv(CallingConv::SPIR_FUNC);
  }
  CallInst *Call = B.CreateCall(Callee, Operands);
  Call->setCallingConv(Callee->getCallingConv());
  return Call;
}

/// An exponent as one int for each lane of \p Ty. Saturating changes no result
/// of ldexp, and powi has no wider exponents.
static Value *exponentFor(IRBuilder<> &B, Value *N, Type *Ty) {
  Type *From = N->getType();
  if (From->getScalarSizeInBits() > 32) {
    N = B.CreateBinaryIntrinsic(Intrinsic::smin, N,
                                ConstantInt::getSigned(From, INT32_MAX));
    N = B.CreateBinaryIntrinsic(Intrinsic::smax, N,
                                ConstantInt::getSigned(From, INT32_MIN));
  }
  N = B.CreateSExtOrTrunc(N, From->getWithNewBitWidth(32));
  return Ty->isVectorTy() && !From->isVectorTy()
             ? B.CreateVectorSplat(lanesOf(Ty), N)
             : N;
}

static bool isBuiltin(const Function &F) {
  std::optional<Mangled> Symbol = Mangled::parse(F.getName());
  return Symbol &&
         (!builtinFor(Symbol->Name).empty() || Symbol->Name == "fmax" ||
          Symbol->Name == "fmin" || Symbol->Name.contains("convert_half"));
}

/// Null if \p I stays as it is.
static Value *bind(Instruction &I) {
  if (!isHalf(&I) || isa<ScalableVectorType>(I.getType()))
    return nullptr;
  IRBuilder<> B(&I);
  if (I.getOpcode() == Instruction::FRem)
    return callBuiltin(B, "fmod", {I.getOperand(0), I.getOperand(1)});
  if (isa<FPTruncInst>(I) &&
      I.getOperand(0)->getType()->getScalarType()->isDoubleTy())
    return callBuiltin(B, "convert_half", I.getOperand(0));

  auto *Call = dyn_cast<CallInst>(&I);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  StringRef Name = Callee ? Callee->getName() : "";
  if (!Name.consume_front("llvm."))
    return nullptr;
  Name = builtinFor(Name.split('.').first);
  if (Name.empty())
    return nullptr;
  SmallVector<Value *> Operands(Call->args());
  if (!isHalf(Operands.back()))
    Operands.back() = exponentFor(B, Operands.back(), I.getType());
  return callBuiltin(B, Name, Operands);
}

bool BindIntrinsicsPass::apply(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &F : M) {
    // The library may be linked already, or the program may define a builtin of
    // its own by way of the intrinsic.
    if (F.hasFnAttribute(Attribute::NoBuiltin) || isBuiltin(F))
      continue;
    for (Instruction *I : collect<Instruction>(F))
      if (Value *Call = bind(*I)) {
        replace(*I, Call);
        Changed = true;
      }
  }
  return Changed;
}

} // namespace hb
