//===- BindIntrinsics.cpp - LLVM's math on half, from the library ---------===//
//
// Back ends compute llvm.sin.f16 and its kin through float, which rounds twice,
// or approximately, or not at all. This pass calls the builtins instead. It
// runs before the library is linked, whose own intrinsics are chosen with care.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"
#include "passes/link/CallBuiltin.h"
#include "passes/link/StrictCalls.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

#define DEBUG_TYPE "hb-bind-intrinsics"

using namespace llvm;

STATISTIC(NumBound, "Number of operations on half that became builtins");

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
      .Case("frem", "fmod")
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

/// The builtin for \p Name, which follows a constrained caller's rounding mode
/// if the operation does.
static Value *callInMode(IRBuilder<> &B, StringRef Name, StringRef Builtin,
                         ArrayRef<Value *> Operands) {
  Value *Nearest = callBuiltin(B, Builtin, Operands);
  return B.getIsFPConstrained() ? inCurrentMode(B, Name, Operands, Nearest)
                                : Nearest;
}

/// maxnum, minnum, or maximum or minimum, which keep a NaN.
static Value *extremum(IRBuilder<> &B, StringRef Name, Value *X, Value *Y) {
  const bool IsMax = Name.take_front(3) == "max";
  Value *Ordered = callBuiltin(B, IsMax ? "fmax" : "fmin", {X, Y});
  if (Name != "maximum" && Name != "minimum")
    return Ordered;
  return B.CreateSelect(B.CreateFCmpORD(X, Y), Ordered,
                        ConstantFP::getNaN(X->getType()));
}

/// Folds a vector in halves, which share the middle lane of an odd number.
static Value *reduce(IRBuilder<> &B, StringRef Name, Value *X) {
  assert(isHalf(X) && "only halves have these builtins");
  for (unsigned Lanes = lanesOf(X->getType()); Lanes > 1;) {
    const unsigned Upper = Lanes / 2;
    Lanes -= Upper;
    Value *Low = B.CreateShuffleVector(X, createSequentialMask(0, Lanes, 0));
    X = extremum(
        B, Name, Low,
        B.CreateShuffleVector(X, createSequentialMask(Upper, Lanes, 0)));
  }
  return B.CreateExtractElement(X, uint64_t(0));
}

/// The intrinsics that no one builtin stands for; null for any other.
static Value *compose(IRBuilder<> &B, StringRef Name, CallBase &Call) {
  Type *Ty = Call.getType();
  Value *X = Call.getArgOperand(0);
  Value *Zero = Constant::getNullValue(X->getType());
  auto Of = [&](StringRef Builtin, auto *...More) {
    return callBuiltin(B, Builtin, {X, More...});
  };
  auto IsFinite = [&] {
    return B.CreateFCmpOLT(Of("fabs"), ConstantFP::getInfinity(X->getType()));
  };
  if (Name == "maximum" || Name == "minimum")
    return extremum(B, Name, X, Call.getArgOperand(1));
  if (Name == "lrint" || Name == "llrint" || Name == "lround" ||
      Name == "llround")
    return B.CreateFPToSI(callInMode(B, Name.ltrim('l'), Name.ltrim('l'), X),
                          Ty);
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

/// The intrinsics that narrow to half; null for any other call.
static Value *bindNarrowing(IRBuilder<> &B, StringRef Name, CallBase &Call) {
  Value *X = Call.getArgOperand(0);
  Type *From = X->getType()->getScalarType();
  if (From->isDoubleTy() && Name.consume_front("convert.to.fp16"))
    return B.CreateBitCast(callBuiltin(B, "convert_half", X), Call.getType());
  if (From->isDoubleTy() && isHalf(&Call) &&
      isa<ConstrainedFPIntrinsic>(Call) && Name.consume_front("fptrunc."))
    return callInMode(B, "fptrunc", "convert_half", X);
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

static Value *bindCall(IRBuilder<> &B, CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isDeclaration() || Call.arg_empty())
    return nullptr;
  StringRef Name = Callee->getName();
  // Where math sets errno, clang's __builtin_sinf16 calls a sinf16 that no C
  // library has.
  const bool IsIntrinsic = Name.consume_front("llvm.");
  if (!IsIntrinsic && !(Name.consume_back("f16") && isHalf(&Call)))
    return nullptr;
  SmallVector<Value *> Operands(Call.args());
  if (Name.consume_front("experimental.constrained.")) {
    erase_if(Operands, [](Value *V) { return isa<MetadataAsValue>(V); });
    if (auto *Constrained = dyn_cast<ConstrainedFPIntrinsic>(&Call))
      if (const auto Mode = Constrained->getRoundingMode())
        B.setDefaultConstrainedRounding(*Mode);
    // No later pass settles this form of a contraction.
    if (Name.split('.').first == "fmuladd" && isHalf(&Call))
      return callInMode(B, "fma", "fma", Operands);
  }
  if (!isHalf(Operands.front()))
    return bindNarrowing(B, Name, Call);

  const bool IsReduction = Name.consume_front("vector.reduce.f");
  Name = Name.split('.').first;
  if (IsReduction)
    return Name == "add" || Name == "mul" ? nullptr
                                          : reduce(B, Name, Operands.front());
  const StringRef Builtin = builtinFor(Name);
  if (Builtin.empty())
    return IsIntrinsic ? compose(B, Name, Call) : nullptr;
  if (!isHalf(Operands.back()))
    Operands.back() = exponentFor(B, Operands.back(), Call.getType());
  return callInMode(B, Name, Builtin, Operands);
}

/// Null if \p I stays as it is.
static Value *bind(Instruction &I) {
  if (I.getNumOperands() == 0 ||
      isa<ScalableVectorType>(I.getOperand(0)->getType()))
    return nullptr;
  IRBuilder<> B(&I);
  B.setIsFPConstrained(I.getFunction()->hasFnAttribute(Attribute::StrictFP));
  if (auto *Call = dyn_cast<CallBase>(&I))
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

/// Gives a function such as sinf16 an address, by turning its uses into those
/// of one that calls it.
static void defineForPointers(Function &F) {
  StringRef Name = F.getName();
  if (!F.isDeclaration() || !Name.consume_back("f16") || F.arg_empty() ||
      builtinFor(Name).empty() || !isHalf(F.getReturnType()) ||
      !isHalf(F.getArg(0)) || !F.hasAddressTaken())
    return;
  Module &M = *F.getParent();
  const Function *Model = plainestFunction(M);
  Function *Body =
      Function::Create(F.getFunctionType(), GlobalValue::InternalLinkage,
                       "hb." + F.getName(), M);
  if (Model)
    takeProcessor(*Body, *Model);
  F.replaceAllUsesWith(Body);
  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Body));
  B.CreateRet(
      B.CreateCall(&F, SmallVector<Value *>(make_pointer_range(Body->args()))));
  // It may be called in any rounding mode, if anything in the module may.
  if (any_of(M, [](const Function &Other) {
        return Other.hasFnAttribute(Attribute::StrictFP);
      }))
    Body->addFnAttr(Attribute::StrictFP);
}

/// Whether \p I calls the library by one of its C names. The header defines
/// some inline, and those know nothing of a pragma in their caller.
static bool callsLibrary(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->getName().take_front(5) == "__hb_" &&
         (Callee->isDeclaration() ||
          !Callee->hasFnAttribute(Attribute::StrictFP));
}

bool BindIntrinsicsPass::apply(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M)
    defineForPointers(F);
  bool Changed = false;
  for (Function &F : M) {
    // The library may be linked already, or the program may define a builtin of
    // its own by way of the intrinsic.
    if (F.hasFnAttribute(Attribute::NoBuiltin) || isBuiltin(F))
      continue;
    // To drop an edge may erase the phis behind it.
    SmallVector<Instruction *> Candidates = collect<Instruction>(F);
    erase_if(Candidates, [](Instruction *I) { return isa<PHINode>(I); });
    for (Instruction *I : Candidates) {
      if (Value *Call = bind(*I)) {
        // No builtin throws.
        auto *Invoke = dyn_cast<InvokeInst>(I);
        replace(Invoke ? *changeToCall(Invoke) : *I, Call);
        ++NumBound;
        Changed = true;
      } else if (F.hasFnAttribute(Attribute::StrictFP) && callsLibrary(*I)) {
        callAtNearest(cast<CallBase>(*I));
        Changed = true;
      }
    }
  }
  return Changed;
}

} // namespace hb
