//===- DeferBuiltins.cpp - Builtins that wait for the vectorizers ---------===//
//
// On whole registers, a few builtins branch around their exact code, or look up
// several lanes at once. No vectorizer would make that of their scalar forms,
// or could widen it further. So their calls stay, and are linked once they are
// wide. A twin kernel has all lane-wise builtins wait, since a call is quicker
// to analyse and to widen than its code.
//
//===----------------------------------------------------------------------===//

#include "passes/cpu/DeferBuiltins.h"

#include "passes/Passes.h"
#include "passes/Support.h"
#include "passes/link/CallBuiltin.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Passes/PassBuilder.h"

#define DEBUG_TYPE "hb-defer-builtins"

using namespace llvm;

STATISTIC(NumDeferred, "Number of calls of builtins that were held back");

namespace hb {

/// Its value is the builtin's name.
constexpr StringLiteral DeferredAttribute = "hb-deferred";

namespace {

struct TableRow {
  StringLiteral Name, Shape, Family;
};

} // namespace

static const TableRow *rowOf(StringRef Name) {
  static constexpr TableRow Rows[] = {
#define HB_BUILTIN(Name, Shape, Family, Low, High) {#Name, #Shape, #Family},
#define HB_EXTENSION(Name, ...) HB_BUILTIN(hb_##Name, __VA_ARGS__)
#include "half-builtins/builtins.def"
  };
  const TableRow *Row =
      find_if(Rows, [&](const TableRow &Row) { return Row.Name == Name; });
  return Row == std::end(Rows) ? nullptr : Row;
}

bool isTranscendental(StringRef Name) {
  const StringRef Family = rowOf(Name)->Family;
  return Family == "Transcendental" || Family == "Activation";
}

StringRef deferredName(const CallInst &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee ? Callee->getFnAttribute(DeferredAttribute).getValueAsString()
                : "";
}

static FunctionType *signatureOf(const TableRow &Row, unsigned Lanes,
                                 LLVMContext &Context) {
  IRBuilder<> B(Context);
  auto TypeOf = [&](char Letter) {
    Type *Ty = Letter == 'H' ? B.getHalfTy() : B.getInt32Ty();
    return Lanes == 1 ? Ty : FixedVectorType::get(Ty, Lanes);
  };
  const auto Parameters = to_vector(map_range(Row.Shape.drop_front(2), TypeOf));
  return FunctionType::get(TypeOf('H'), Parameters, false);
}

static Function *declareDeferred(Module &M, const TableRow &Row,
                                 unsigned Lanes) {
  auto *F = cast<Function>(
      M.getOrInsertFunction(
           ("hb.deferred." + Row.Name + "." + Twine(Lanes)).str(),
           signatureOf(Row, Lanes, M.getContext()))
          .getCallee());
  makePure(*F);
  F->addFnAttr(DeferredAttribute, Row.Name);
  return F;
}

Function *deferredForm(CallInst &Call, unsigned Lanes) {
  assert(isDeferred(Call) && "only those calls name a row");
  return declareDeferred(*Call.getModule(), *rowOf(deferredName(Call)), Lanes);
}

/// The lanes of each parameter that \p Mangling lists. Empty unless they have
/// the types that \p Shape asks for.
static SmallVector<unsigned, 3> lanesOfParameters(StringRef Mangling,
                                                  StringRef Shape) {
  SmallVector<unsigned, 3> Lanes;
  if (!Shape.consume_front("H_"))
    return {};
  for (const char Letter : Shape) {
    unsigned Count = 1;
    if (Letter == 'H' && !Lanes.empty() && Mangling.consume_front("S_")) {
      Lanes.push_back(*std::max_element(Lanes.begin(), Lanes.end()));
      continue;
    }
    if (Mangling.consume_front("Dv") &&
        (Mangling.consumeInteger(10, Count) || !Mangling.consume_front("_")))
      return {};
    if (!StringRef("HI").contains(Letter) ||
        !Mangling.consume_front(Letter == 'H' ? "Dh" : "i"))
      return {};
    Lanes.push_back(Count);
  }
  return Mangling.empty() ? Lanes : SmallVector<unsigned, 3>();
}

/// Undoes what the processor's ABI has made of the types.
static void deferCall(CallInst &Call, const TableRow &Row,
                      ArrayRef<unsigned> Lanes) {
  const unsigned Widest = *std::max_element(Lanes.begin(), Lanes.end());
  Function *Deferred = declareDeferred(*Call.getModule(), Row, Widest);
  IRBuilder<> B(&Call);
  SmallVector<Value *, 3> Operands;
  for (unsigned N = 0; N != Lanes.size(); ++N) {
    Value *Operand = Call.getArgOperand(N);
    if (Operand->getType()->isPointerTy())
      Operand = B.CreateAlignedLoad(Deferred->getArg(N)->getType(), Operand,
                                    Call.getParamAlign(N).valueOrOne());
    Operands.push_back(
        Lanes[N] == Widest
            ? reinterpret(B, Operand, Deferred->getArg(N)->getType())
            : B.CreateVectorSplat(Widest, Operand));
  }
  replace(Call,
          reinterpret(B, B.CreateCall(Deferred, Operands), Call.getType()));
  ++NumDeferred;
}

bool deferBuiltins(Module &M, function_ref<bool(StringRef)> Wanted) {
  bool Changed = false;
  for (Function &F : make_early_inc_range(M)) {
    StringRef Name = F.getName();
    Name.consume_back(PlainSuffix);
    const std::optional<Mangled> Symbol = Mangled::parse(Name);
    const TableRow *Row = Symbol ? rowOf(Symbol->Name) : nullptr;
    if (!Row || !F.isDeclaration() || F.hasAddressTaken())
      continue;
    const auto Lanes = lanesOfParameters(Symbol->Parameters, Row->Shape);
    if (Lanes.empty() || Lanes.size() != F.arg_size() || !Wanted(Row->Name))
      continue;
    for (CallInst *Call : callsOf(F))
      deferCall(*Call, *Row, Lanes);
    if (F.use_empty())
      F.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

static bool readsTable(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  return Load &&
         isa<GlobalVariable>(getUnderlyingObject(Load->getPointerOperand()));
}

void deferWideForms(Module &M, Module &Library) {
  deferBuiltins(M, [&](StringRef Name) {
    constexpr unsigned WholeRegister = 8;
    Function *Wide = Library.getFunction(builtinSymbol(
        Name,
        signatureOf(*rowOf(Name), WholeRegister, M.getContext())->params()));
    return Wide && !errorToBool(Wide->materialize()) &&
           (Wide->size() > 1 || any_of(instructions(*Wide), readsTable));
  });
}

bool DeferAllBuiltinsPass::apply(Module &M, ModuleAnalysisManager &) {
  return deferBuiltins(M, [](StringRef) { return true; });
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

bool callDeferredBuiltins(Module &M) {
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
    assert(F.use_empty() && "a placeholder is only ever called");
    F.eraseFromParent();
    Found = true;
  }
  return Found;
}

bool LateLinkPass::apply(Module &M, ModuleAnalysisManager &Analyses) {
  if (!callDeferredBuiltins(M))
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
