//===- SplitWideCalls.cpp - Builtins on vectors that fit a register -------===//
//
// PoCL 3 has a wrapper for each of SPIR's builtins. Those for vectors wider
// than the processor's registers pass them wrongly, and return garbage. This
// pass calls the builtins on each half of such a vector.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/Support.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace hb {

static cl::opt<unsigned>
    WidestCall("widest-call", cl::init(256), cl::Hidden,
               cl::desc("The most bits in a vector that a SPIR builtin gets"));

/// Whether each lane of the result depends on that lane of the operands alone.
static bool isLaneWise(const Function &F, StringRef Name) {
  const unsigned Lanes = lanesOf(F.getReturnType());
  return Lanes >= 4 &&
         !Regex("^(vload|shuffle|cross|read_)|normalize|group_").match(Name) &&
         all_of(F.args(), [&](const Argument &X) {
           return !X.getType()->isVectorTy() || lanesOf(X.getType()) == Lanes;
         });
}

static bool isWide(const Function &F) {
  return any_of(F.getFunctionType()->subtypes(), [](Type *Ty) {
    return lanesOf(Ty) * Ty->getScalarSizeInBits() > WidestCall;
  });
}

/// The same builtin for half as many lanes.
static Function *narrowed(Function &F, const Mangled &Symbol) {
  const unsigned Lanes = lanesOf(F.getReturnType());
  auto Halve = [&](StringRef Text, const Twine &Before, const Twine &After) {
    return join(split(Text, (Before + Twine(Lanes) + After).str()),
                (Before + Twine(Lanes / 2) + After).str());
  };
  const std::string Name = Symbol.Name.contains("convert_")
                               ? Halve(Symbol.Name, "", "")
                               : Symbol.Name.str();
  SmallVector<Type *> Types;
  for (Type *Ty : F.getFunctionType()->subtypes())
    Types.push_back(Ty->isVectorTy() ? VectorType::getHalfElementsVectorType(
                                           cast<VectorType>(Ty))
                                     : Ty);
  const std::string Parameters = Halve(Symbol.Parameters, "Dv", "_");
  Module &M = *F.getParent();
  const std::string Narrow = Mangled{Name, Parameters}.str();
  if (Function *Known = M.getFunction(Narrow))
    return Known;
  Function *New = Function::Create(
      FunctionType::get(Types[0], ArrayRef<Type *>(Types).drop_front(), false),
      F.getLinkage(), Narrow, M);
  New->setCallingConv(F.getCallingConv());
  return New;
}

static void splitCall(CallInst &Call, Function &Narrow, StringRef Name) {
  IRBuilder<> B(&Call);
  const unsigned Lanes = lanesOf(Narrow.getReturnType());
  const bool StoresInts =
      Name == "frexp" || Name == "lgamma_r" || Name == "remquo";
  const unsigned StoredBytes =
      StoresInts ? 4 : Call.getType()->getScalarSizeInBits() / 8;
  SmallVector<Value *> Halves;
  for (const unsigned First : {0U, Lanes}) {
    SmallVector<Value *> Operands;
    for (auto [Whole, Parameter] : zip(Call.args(), Narrow.args())) {
      Value *X = Whole;
      if (X->getType()->isVectorTy()) {
        X = B.CreateShuffleVector(X, createSequentialMask(First, Lanes, 0));
      } else if (X->getType()->isPointerTy()) {
        X = B.CreateIntToPtr(
            B.CreateAdd(B.CreatePtrToInt(X, B.getInt64Ty()),
                        B.getInt64(uint64_t(First) * StoredBytes)),
            Parameter.getType());
      }
      Operands.push_back(X);
    }
    CallInst *Half = B.CreateCall(&Narrow, Operands);
    Half->setCallingConv(Narrow.getCallingConv());
    Halves.push_back(Half);
  }
  replace(Call, concatenateVectors(B, Halves));
}

static bool splitCalls(Function &F) {
  const std::optional<Mangled> Symbol = Mangled::parse(F.getName());
  if (!Symbol || !F.isDeclaration() || !isWide(F) ||
      !isLaneWise(F, Symbol->Name))
    return false;
  Function *Narrow = narrowed(F, *Symbol);
  for (CallInst *Call : callsOf(F))
    splitCall(*Call, *Narrow, Symbol->Name);
  splitCalls(*Narrow);
  return true;
}

bool SplitWideCallsPass::apply(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function *F : to_vector(make_pointer_range(M)))
    Changed |= splitCalls(*F);
  return Changed;
}

} // namespace hb
