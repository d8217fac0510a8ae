//===- Plugin.cpp - The passes, in a pipeline of another program ----------===//
//
// Every default pipeline starts by binding half to the library that suits the
// module. In opt that step is hb-bind, and each pass has its name too.
//
//===----------------------------------------------------------------------===//

#include "half-builtins/passes.h"

#include "passes/Passes.h"
#include "passes/Pipeline.h"
#include "passes/Support.h"
#include "support/Error.h"
#include "support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"

using namespace llvm;

namespace hb {

static bool hasArchitecture(const hb::Target &T, const Module &M) {
  const Triple Ours(T.Triple), Theirs = tripleOf(M);
  return isSPIR(Ours) ? isSPIR(Theirs) && Theirs.isArch64Bit()
                      : Ours.getArch() == Theirs.getArch();
}

static StringRef processorOf(const Function &F) {
  return F.getFnAttribute("target-cpu").getValueAsString();
}

/// If not, the front end tells the back end in some other way.
static bool namesProcessor(const Function &F) {
  return !processorOf(F).empty() || F.hasFnAttribute("target-features");
}

/// Whether the library of \p T runs on the processor of \p F.
static bool runsWith(const hb::Target &T, Function &F,
                     FunctionAnalysisManager &Analyses) {
  const StringRef CPU = processorOf(F);
  if (T.architecture() == Architecture::X86) {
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

/// The library for the module of \p F, which is its plainest function.
static Expected<const hb::Target *> targetFor(Function &F,
                                              FunctionAnalysisManager &Analyses,
                                              const LibraryChoice &Choice) {
  const std::string &Name = Choice.Target;
  auto IsCandidate = [&](const hb::Target &T) {
    return (Name.empty() || T.Name == Name) &&
           hasArchitecture(T, *F.getParent());
  };
  if (const hb::Target *Best = bestTarget(
          [&](const hb::Target &T) {
            return IsCandidate(T) && ((!Name.empty() && !namesProcessor(F)) ||
                                      runsWith(T, F, Analyses));
          },
          Choice.Directory))
    return Best;
  const StringRef CPU = processorOf(F);
  if (!Name.empty() && bestTarget(IsCandidate, Choice.Directory))
    return makeError(
        "half-builtins: the target " + Name +
        " was asked for, which does not run on the processor of '" +
        F.getName() + "'" + (CPU.empty() ? "" : ", " + CPU));
  return makeError("half-builtins: " + Choice.Directory + " has no library " +
                   (Name.empty() ? "" : Name + " ") + "for '" +
                   tripleOf(*F.getParent()).str() + "'" +
                   (CPU.empty() ? "" : " on " + CPU));
}

/// Whether the back end may use all that \p CPU with \p Features has in \p F.
static bool hasInstructions(Function &F, StringRef CPU, StringRef Features,
                            FunctionAnalysisManager &Analyses) {
  Function *Probe = Function::Create(
      F.getFunctionType(), GlobalValue::ExternalLinkage, "", F.getParent());
  Probe->addFnAttr("target-cpu", CPU);
  if (!Features.empty())
    Probe->addFnAttr("target-features", Features);
  const bool HasThem =
      Analyses.getResult<TargetIRAnalysis>(F).areInlineCompatible(&F, Probe);
  Probe->eraseFromParent();
  return HasThem;
}

/// The library that the builtins of \p T should try at run time, if any.
static std::string fasterLibrary(const hb::Target &T, Function &Plainest,
                                 FunctionAnalysisManager &Analyses,
                                 const LibraryChoice &Choice) {
  const bool ForbidsAVX = any_of(
      split(Plainest.getFnAttribute("target-features").getValueAsString(), ','),
      [](StringRef Feature) {
        return Feature == "-avx" || Feature == "-avx2";
      });
  if (T.Name != "x86_64" || !Choice.Target.empty() || ForbidsAVX ||
      !namesProcessor(Plainest) ||
      hasInstructions(Plainest, T.CPU, "+f16c,+fma", Analyses))
    return "";
  const hb::Target *Faster = bestTarget(
      [](const hb::Target &Other) { return Other.Name == "x86_64-v3"; },
      Choice.Directory);
  return Faster ? libraryFile(*Faster, Choice.Directory) : "";
}

/// Gives the functions that name no processor that of \p T, unless the back end
/// has its instructions in any case.
static void assumeProcessor(const hb::Target &T, Function &Plainest,
                            FunctionAnalysisManager &Analyses) {
  if (T.architecture() != Architecture::X86 || namesProcessor(Plainest))
    return;
  const bool HasThem = hasInstructions(Plainest, T.CPU, "", Analyses);
  for (Function &F : *Plainest.getParent())
    if (!HasThem && !F.isDeclaration() && !namesProcessor(F)) {
      F.addFnAttr("target-cpu", T.CPU);
      Analyses.clear(F, F.getName());
    }
}

namespace {

struct BindPass : RequiredPass<BindPass, Module> {
  explicit BindPass(LibraryChoice Choice) : Choice(std::move(Choice)) {}

  bool apply(Module &M, ModuleAnalysisManager &Analyses) {
    Function *Plainest = plainestFunction(M);
    if (!Plainest)
      return false;
    FunctionAnalysisManager &Functions =
        Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
    Expected<const hb::Target *> Library =
        targetFor(*Plainest, Functions, Choice);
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
                 F.getName().contains("Dh") || F.getName().contains("fp16") ||
                 isHalf(F.getReturnType());
        }))
      return false;
    if (!(*Library)->Needs.empty())
      assumeProcessor(**Library, *Plainest, Functions);
    ModulePassManager Passes =
        buildBinding({.Library = libraryFile(**Library, Choice.Directory),
                      .FasterLibrary = fasterLibrary(**Library, *Plainest,
                                                     Functions, Choice)});
    Passes.addPass(KeepSubnormalsPass());
    Passes.run(M, Analyses);
    return true;
  }

  LibraryChoice Choice;
};

} // namespace

void addBindingPasses(ModulePassManager &Passes, const LibraryChoice &Choice) {
  Passes.addPass(BindPass(Choice));
}

void addLoweringPasses(ModulePassManager &Passes) {
  FunctionPassManager Lowering;
  Lowering.addPass(ExpandHalfDivisionPass());
  Lowering.addPass(IsolateNarrowingsPass());
  Lowering.addPass(LowerNVPTXOperatorsPass());
  Passes.addPass(createModuleToFunctionPassAdaptor(std::move(Lowering)));
}

void registerHalfBuiltins(PassBuilder &Builder, const LibraryChoice &Choice) {
  registerPasses(Builder);
  Builder.registerPipelineParsingCallback(
      [Choice](StringRef Name, ModulePassManager &Passes, auto) {
        if (Name != "hb-bind")
          return false;
        addBindingPasses(Passes, Choice);
        addLoweringPasses(Passes);
        return true;
      });
  Builder.registerOptimizerLastEPCallback(
      [](ModulePassManager &Passes, auto...) { addLoweringPasses(Passes); });
  Builder.registerPipelineStartEPCallback(
      [Choice](ModulePassManager &Passes, OptimizationLevel) {
        addBindingPasses(Passes, Choice);
      });
}

} // namespace hb
