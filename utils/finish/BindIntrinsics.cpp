//===- BindIntrinsics.cpp - LLVM's math on half, from the library ---------===//
//
// Back ends compute llvm.sin.f16 and its kin through float, which rounds twice,
// or approximately, or not at all. This pass calls the builtins instead. It
// runs before the library is linked, whose own intrinsics are chosen with care.
//
//===----------------------------------------------------------------------===//

#include "finish/CallBuiltin.h"
#include "finish/Passes.h"
#include "finish/Support.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hb {

/// The builtin for llvm.<Name>.*; empty if there is none. Going by name covers
/// the intrinsics that only some releases have.
static StringRef builtinFor(StringRef Name) {
  constexpr StringLiteral Namesakes[] = {
      "acos", "asin", "atan", "atan2", "ceil", "copysign", "cos", "cosh", "exp",
      "exp10", "exp2", "fabs", "floor", "fma", "ldexp", "log", "log10", "log2",
      "pow", "rint", "round", "sin", "sinh", "sqrt", "tan", "tanh", "trunc",
      // Only C has these.
      "fmax", "fmin", "fmod"};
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

static Value *pairOf(IRBuilder<> &B, Type *Ty, Value *First, Value *Second) {
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Ty), First, 0), Second, 1);
}

/// The intrinsics that no one builtin stands for; null for any other.
static Value *compose(IRBuilder<> &B, StringRef Name, CallInst &Call) {
  Type *Ty = Call.getType();
  Value *X = Call.getArgOperand(0);
  Value *Zero = Constant::getNullValue(X->getType());
  auto Of = [&](StringRef Builtin, auto *...More) {
    return callBuiltin(B, Builtin, {X, More...});
  };
  auto IsFinite = [&] {
    return B.CreateFCmpOLT(Of("fabs"), ConstantFP::getInfinity(X->getType()));
  };
  if (Name == "maximum" || Name == "minimum") {
    Value *Y = Call.getArgOperand(1);
    Value *Ordered = Of(Name == "maximum" ? "fmax" : "fmin", Y);
    return B.CreateSelect(B.CreateFCmpORD(X, Y), Ordered,
                          ConstantFP::getNaN(Ty));
  }
  if (Name == "lrint" || Name == "llrint" || Name == "lround" ||
      Name == "llround")
    return B.CreateFPToSI(Of(Name.ltrim('l')), Ty);
  if (Name == "sincos" || Name == "sincospi") {
    Value *Sine = Of(Name == "sincos" ? "sin" : "sinpi");
    return pairOf(B, Ty, Sine, Of(Name == "sincos" ? "cos" : "cospi"));
  }
  if (Name == "modf") {
    Value *Whole = Of("trunc");
    Value *Rest = B.CreateFSub(X, Whole);
    Rest = B.CreateSelect(B.CreateFCmpOEQ(X, Whole), Zero, Rest);
    return pairOf(B, Ty, callBuiltin(B, "copysign", {Rest, X}), Whole);
  }
  if (Name == "frexp") {
    Value *N = Of("ilogb");
    N = B.CreateAdd(N, ConstantInt::get(N->getType(), 1));
    Value *Finite = IsFinite();
    N = B.CreateSelect(B.CreateAnd(Finite, B.CreateFCmpONE(X, Zero)), N,
                       Constant::getNullValue(N->getType()));
    Value *Fraction = Of("ldexp", B.CreateNeg(N));
    return pairOf(B, Ty, Fraction,
                  B.CreateSExtOrTrunc(N, Ty->getStructElementType(1)));
  }
  return nullptr;
}

/// llvm.fptrunc.round and llvm.convert.to.fp16; null for any other call.
static Value *bindNarrowing(IRBuilder<> &B, StringRef Name, CallInst &Call) {
  Value *X = Call.getArgOperand(0);
  Type *From = X->getType()->getScalarType();
  if (From->isDoubleTy() && Name.consume_front("convert.to.fp16"))
    return B.CreateBitCast(callBuiltin(B, "convert_half", X), Call.getType());
  if (!Name.consume_front("fptrunc.round") || !isHalf(&Call) ||
      !(From->isFloatTy() || From->isDoubleTy()))
    return nullptr;
  const Metadata *Mode =
      cast<MetadataAsValue>(Call.getArgOperand(1))->getMetadata();
  const StringRef Builtin =
      StringSwitch<StringRef>(cast<MDString>(Mode)->getString())
          .Case("round.tonearest", "convert_half")
          .Case("round.towardzero", "convert_half_rtz")
          .Case("round.upward", "convert_half_rtp")
          .Case("round.downward", "convert_half_rtn")
          .Default("");
  return Builtin.empty() ? nullptr : callBuiltin(B, Builtin, X);
}

static Value *bindCall(IRBuilder<> &B, CallInst &Call) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isDeclaration() || Call.arg_empty())
    return nullptr;
  StringRef Name = Callee->getName();
  // Where math sets errno, clang's __builtin_sinf16 calls a sinf16 that no C
  // library has.
  const bool IsIntrinsic = Name.consume_front("llvm.");
  if (!IsIntrinsic && !(Name.consume_back("f16") && isHalf(&Call)))
    return nullptr;
  if (!isHalf(Call.getArgOperand(0)))
    return bindNarrowing(B, Name, Call);

  Name = Name.split('.').first;
  const StringRef Builtin = builtinFor(Name);
  if (Builtin.empty())
    return IsIntrinsic ? compose(B, Name, Call) : nullptr;
  SmallVector<Value *> Operands(Call.args());
  if (!isHalf(Operands.back()))
    Operands.back() = exponentFor(B, Operands.back(), Call.getType());
  return callBuiltin(B, Builtin, Operands);
}

/// Null if \p I stays as it is.
static Value *bind(Instruction &I) {
  if (I.getNumOperands() == 0 ||
      isa<ScalableVectorType>(I.getOperand(0)->getType()))
    return nullptr;
  IRBuilder<> B(&I);
  if (auto *Call = dyn_cast<CallInst>(&I))
    return bindCall(B, *Call);
  if (!isHalf(&I))
    return nullptr;
  if (I.getOpcode() == Instruction::FRem)
    return callBuiltin(B, "fmod", {I.getOperand(0), I.getOperand(1)});
  if (isa<FPTruncInst>(I) &&
      I.getOperand(0)->getType()->getScalarType()->isDoubleTy())
    return callBuiltin(B, "convert_half", I.getOperand(0));
  return nullptr;
}

static bool isBuiltin(const Function &F) {
  std::optional<Mangled> Symbol = Mangled::parse(F.getName());
  return Symbol && (Symbol->Name.contains("convert_half") ||
                    (Symbol->Parameters.contains("Dh") &&
                     !builtinFor(Symbol->Name).empty()));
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
