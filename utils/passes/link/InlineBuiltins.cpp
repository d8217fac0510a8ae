//===- InlineBuiltins.cpp - Inline the library, within reason -------------===//
//
// Builtins are inlined at every level, so that vectorizers see their code and
// no translator sees their names. A function with thousands of calls would take
// minutes to compile that way, so there the longer builtins stay calls.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/Transforms/Utils/Cloning.h"

#define DEBUG_TYPE "hb-inline-builtins"

using namespace llvm;

STATISTIC(NumInlined, "Number of calls of builtins that were inlined");
STATISTIC(NumLeftAsCalls, "Number of builtins that stayed functions");

namespace hb {

/// How many instructions repeated builtins may add to one function.
constexpr unsigned GrowthLimit = 12000;
/// A builtin of so few instructions is no longer than its call.
constexpr unsigned ShortBuiltin = 6;

static Function *builtinOf(const CallInst &Call) {
  Function *Callee = Call.getCalledFunction();
  return Callee && Callee->hasFnAttribute(BuiltinAttribute) ? Callee : nullptr;
}

/// The relaxed math of \p F must not reach a builtin's instructions. Nor must
/// that of its callers, into which a driver may inline it without a look at
/// either.
static void tighten(Function &F, const Function &Callee) {
  const AttributeList Before = F.getAttributes();
  AttributeFuncs::mergeAttributesForInlining(F, Callee);
  if (F.getAttributes() != Before)
    for (CallInst *Call : callsOf(F))
      tighten(*Call->getFunction(), Callee);
}

static void inlineInto(Function &F) {
  SmallVector<CallInst *> Calls;
  DenseMap<Function *, unsigned> Sizes;
  uint64_t Growth = 0;
  for (CallInst *Call : collect<CallInst>(F)) {
    Function *Builtin = builtinOf(*Call);
    if (!Builtin)
      continue;
    Calls.push_back(Call);
    assert(Builtin != &F && "no builtin is recursive");
    // The first copy has to be compiled in any case.
    auto [Entry, IsFirst] = Sizes.try_emplace(Builtin);
    if (IsFirst) {
      Entry->second = Builtin->getInstructionCount();
      tighten(F, *Builtin);
    } else {
      Growth += Entry->second;
    }
  }

  // Backwards, since inlining moves the rest of the block.
  for (CallInst *Call : reverse(Calls)) {
    if (Growth > GrowthLimit && Sizes[builtinOf(*Call)] > ShortBuiltin)
      continue;
    InlineFunctionInfo Info;
    InlineFunction(*Call, Info);
    ++NumInlined;
  }
}

/// Adapters and the names of SPIR-V call other builtins.
static void flatten(Function &Builtin) {
  for (CallInst *Call : collect<CallInst>(Builtin))
    if (Function *Callee = builtinOf(*Call))
      flatten(*Callee);
  inlineInto(Builtin);
}

bool InlineBuiltinsPass::apply(Module &M, ModuleAnalysisManager &) {
  SmallVector<Function *> Builtins;
  for (Function &F : M)
    if (F.hasFnAttribute(BuiltinAttribute))
      Builtins.push_back(&F);
  for (Function *F : Builtins)
    flatten(*F);
  for (Function &F : M)
    if (!F.hasFnAttribute(BuiltinAttribute))
      inlineInto(F);

  for (Function *F : Builtins) {
    if (F->use_empty()) {
      F->eraseFromParent();
      continue;
    }
    F->removeFnAttr(BuiltinAttribute);
    F->removeFnAttr(Attribute::AlwaysInline);
    F->addFnAttr(Attribute::NoInline);
    F->setName("hb." + F->getName());
    ++NumLeftAsCalls;
  }
  return !Builtins.empty();
}

} // namespace hb
