//===- Plugin.cpp - The passes, for clang and opt -------------------------===//
//
// Every default pipeline starts by binding half to the library that suits the
// module. In opt that step is hb-bind, and each pass has its name too.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/Pipeline.h"
#include "finish/Support.h"
#include "toolchain/Error.h"
#include "toolchain/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"

#if LLVM_VERSION_MAJOR < 22
#include "llvm/Passes/PassPlugin.h"
#else
#include "llvm/Plugins/PassPlugin.h"
#endif

using namespace llvm;

namespace hb {

/// Whether the library of \p T runs wherever \p F does.
static bool runsWith(const hb::Target &T, Function &F,
                     FunctionAnalysisManager &Analyses) {
  const Triple Ours(T.Triple), Theirs = tripleOf(*F.getParent());
  if (isSPIR(Ours))
    return isSPIR(Theirs) && Theirs.isArch64Bit();
  if (Ours.getArch() != Theirs.getArch())
    return false;
  const StringRef CPU = F.getFnAttribute("target-cpu").getValueAsString();
  if (Ours.isX86()) {
    const auto Features =
        split(F.getFnAttribute("target-features").getValueAsString(), ',');
    return all_of(T.Needs, [&](const std::string &Need) {
      return is_contained(Features, "+" + llvmFeature(Need)) ||
             (T.suits(CPU) && !is_contained(Features, "-" + llvmFeature(Need)));
    });
  }
  // What other processors need is their arithmetic on half.
  return T.suits(CPU) &&
         (T.Needs.empty() ||
          hasHalfArithmetic(Analyses.getResult<TargetIRAnalysis>(F),
                            F.getContext()));
}

static Expected<std::string> libraryFor(Function &F,
                                        FunctionAnalysisManager &Analyses) {
  const std::string Name = environmentValue("HALF_BUILTINS_TARGET");
  const hb::Target *Best = bestTarget([&](const hb::Target &T) {
    return (Name.empty() || T.Name == Name) && runsWith(T, F, Analyses);
  });
  if (Best)
    return libraryFile(*Best);
  const StringRef CPU = F.getFnAttribute("target-cpu").getValueAsString();
  return makeError("half-builtins: " + libraryDirectory() + " has no library " +
                   (Name.empty() ? "" : Name + " ") + "for '" +
                   tripleOf(*F.getParent()).str() + "'" +
                   (CPU.empty() ? "" : " on " + CPU));
}

namespace {

struct BindPass : RequiredPass<BindPass, Module> {
  bool apply(Module &M, ModuleAnalysisManager &Analyses) {
    Function *Plainest = plainestFunction(M);
    if (!Plainest)
      return false;
    Expected<std::string> Library = libraryFor(
        *Plainest,
        Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager());
    if (!Library) {
      // A program that needs no library may be for any processor.
      const std::string Reason = toString(Library.takeError());
      const bool NeedsOne = BindIntrinsicsPass().apply(M, Analyses);
      if (NeedsOne)
        M.getContext().emitError(Reason);
      return NeedsOne;
    }
    // The names of the float builtins may be the program's own.
    if (none_of(M, [](const Function &F) {
          return usesHalf(F) || F.getName().contains("__hb_") ||
                 F.getName().contains("Dh") || F.getName().contains("fp16");
        }))
      return false;
    ModulePassManager Passes = buildBinding({.Library = *Library});
    Passes.addPass(KeepSubnormalsPass());
    Passes.run(M, Analyses);
    return true;
  }
};

} // namespace

static void registerPlugin(PassBuilder &Builder) {
  registerPasses(Builder);
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, ModulePassManager &Passes, auto) {
        return Name == "hb-bind" && (Passes.addPass(BindPass()), true);
      });
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(BindPass());
      });
}

} // namespace hb

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "half-builtins", HB_VERSION,
          hb::registerPlugin};
}
