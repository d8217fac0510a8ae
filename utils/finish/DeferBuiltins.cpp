//===- DeferBuiltins.cpp - Builtins that wait for the vectorizers ---------===//
//
// On whole registers, a few builtins branch around their exact code, or look up
// several lanes at once. No vectorizer would make that of their scalar forms,
// or could widen it further. So their calls stay, and are linked once they are
// wide.
//
//===----------------------------------------------------------------------===//

#include "finish/DeferBuiltins.h"

#include "finish/CallBuiltin.h"
#include "finish/Passes.h"
#include "finish/Support.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace hb {

/// Its value is the builtin's name.
constexpr StringLiteral DeferredAttribute = "hb-deferred";

bool isDeferred(const CallInst &Call) {
  return Call.hasFnAttr(DeferredAttribute);
}

Function *deferredForm(CallInst &Call, unsigned Lanes) {
  const Function *Narrow = Call.getCalledFunction();
  auto Wide = [&](const Value *V) -> Type * {
    return FixedVectorType::get(V->getType()->getScalarType(),
                                Lanes * lanesOf(V->getType()));
  };
  const auto Parameters = to_vector(map_range(Call.args(), Wide));
  return cast<Function>(
      Call.getModule()
          ->getOrInsertFunction(
              (Narrow->getName() + "." + Twine(Lanes)).str(),
              FunctionType::get(Wide(&Call), Parameters, false),
              Narrow->getAttributes())
          .getCallee());
}

/// Only a declaration with plain types qualifies, and not one that the ABI has
/// changed.
static bool isWorthDeferring(const Function &F, StringRef Name) {
  Type *Ty = F.getReturnType();
  SmallVector<Type *, 2> Parameters = {Ty};
  if (is_contained(split("atan2 atan2pi pow powr", ' '), Name))
    Parameters.push_back(Ty);
  else if (Name == "pown" || Name == "rootn")
    Parameters.push_back(Ty->getWithNewType(Type::getInt32Ty(F.getContext())));
  else if (!is_contained(split("acosh asinh atanh erfc lgamma tgamma", ' '),
                         Name))
    return false;
  return F.getFunctionType()->params().equals(Parameters) &&
         F.getName() == builtinSymbol(Name, Parameters);
}

bool DeferBuiltinsPass::apply(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function *F : make_pointer_range(M)) {
    const std::optional<Mangled> Symbol = Mangled::parse(F->getName());
    if (!Symbol || !F->isDeclaration() || !isHalf(F->getReturnType()) ||
        F->hasAddressTaken() || !isWorthDeferring(*F, Symbol->Name))
      continue;
    F->setAttributes({});
    F->setDoesNotAccessMemory();
    for (const Attribute::AttrKind Kind :
         {Attribute::NoUnwind, Attribute::Speculatable, Attribute::WillReturn})
      F->addFnAttr(Kind);
    F->addFnAttr(DeferredAttribute, Symbol->Name);
    F->setName("hb.deferred." + F->getName().str());
    for (CallInst *Call : callsOf(*F))
      Call->setAttributes({});
    Changed = true;
  }
  return Changed;
}

bool OfferVectorFormsPass::apply(Function &F, FunctionAnalysisManager &) {
  bool Changed = false;
  for (CallInst *Call : collect<CallInst>(F)) {
    if (!isDeferred(*Call) || Call->getType()->isVectorTy())
      continue;
    SmallVector<std::string> Variants;
    for (const unsigned Lanes : {2, 4, 8, 16})
      Variants.push_back(("_ZGV_LLVM_N" + Twine(Lanes) +
                          std::string(Call->arg_size(), 'v') + "_" +
                          Call->getCalledFunction()->getName() + "(" +
                          deferredForm(*Call, Lanes)->getName() + ")")
                             .str());
    Call->addFnAttr(Attribute::get(
        F.getContext(), "vector-function-abi-variant", join(Variants, ",")));
    Changed = true;
  }
  return Changed;
}

bool ResumeBuiltinsPass::apply(Module &M, ModuleAnalysisManager &Analyses) {
  bool Found = false;
  for (Function &F : make_early_inc_range(M)) {
    const StringRef Name =
        F.getFnAttribute(DeferredAttribute).getValueAsString();
    if (Name.empty())
      continue;
    for (CallInst *Call : callsOf(F)) {
      // A lane that is masked off may be poison, and must steer no branch or
      // load.
      IRBuilder<> B(Call);
      SmallVector<Value *, 2> Operands;
      for (Value *Operand : Call->args())
        Operands.push_back(B.CreateFreeze(Operand));
      replace(*Call, callBuiltin(B, Name, Operands));
    }
    F.eraseFromParent();
    Found = true;
  }
  if (!Found)
    return false;

  Analyses.invalidate(M, PreservedAnalyses::none());
  ModulePassManager Passes;
  Passes.addPass(LinkLibraryPass(Library, /*IsOurs=*/true));
  Passes.addPass(InlineBuiltinsPass());
  cantFail(PassBuilder().parsePassPipeline(
      Passes, "function(sroa,instsimplify,early-cse,simplifycfg,"
              "loop-mssa(licm),adce)"));
  Passes.run(M, Analyses);
  return true;
}

} // namespace hb
