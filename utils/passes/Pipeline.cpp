//===- Pipeline.cpp - The order of the device link's passes ---------------===//

#include "passes/Pipeline.h"

#include "passes/Passes.h"
#include "passes/Support.h"

using namespace llvm;

namespace hb {

void registerPasses(PassBuilder &Builder, const PipelineOptions &Options) {
  using Elements = ArrayRef<PassBuilder::PipelineElement>;
  Builder.registerPipelineParsingCallback([Options](StringRef Wanted,
                                                    ModulePassManager &Passes,
                                                    Elements) {
    if (Wanted == "hb-excess-precision")
      return Passes.addPass(ExcessPrecisionPass(Options.HasExcessPrecision)),
             true;
    if (Wanted == "hb-vectorize-work-items")
      return Passes.addPass(VectorizeWorkItemsPass(Options.TwinFor)), true;
#define HB_MODULE_PASS(Name, Class)                                            \
  if (Wanted == (Name))                                                        \
    return Passes.addPass(Class()), true;
#define HB_FUNCTION_PASS(Name, Class)
#include "passes/Passes.def"
    return false;
  });
  Builder.registerPipelineParsingCallback(
      [](StringRef Wanted, FunctionPassManager &Passes, Elements) {
#define HB_MODULE_PASS(Name, Class)
#define HB_FUNCTION_PASS(Name, Class)                                          \
  if (Wanted == (Name))                                                        \
    return Passes.addPass(Class()), true;
#include "passes/Passes.def"
        return false;
      });
}

ModulePassManager buildBinding(const PipelineOptions &Options, bool Defers) {
  ModulePassManager Passes;
  if (Options.For == Consumer::PoCL)
    Passes.addPass(FromPoclNamesPass());
  if (!compat::SelectsHalfAtomics)
    Passes.addPass(createModuleToFunctionPassAdaptor(ExpandHalfAtomicsPass()));
  if (!Options.Library.empty())
    Passes.addPass(ExcessPrecisionPass(Options.HasExcessPrecision));
  Passes.addPass(createModuleToFunctionPassAdaptor(SettleContractionPass()));
  if (!Options.Library.empty()) {
    Passes.addPass(BindIntrinsicsPass());
    if (!Options.TwinOf.empty())
      Passes.addPass(DeferAllBuiltinsPass());
    Passes.addPass(LinkLibraryPass(Options.Library, /*IsOurs=*/true, Defers));
    if (!Options.FasterLibrary.empty())
      Passes.addPass(DispatchBuiltinsPass(Options.FasterLibrary));
  }
  if (Options.For == Consumer::PoCL)
    Passes.addPass(ToPoclNamesPass());
  if (Options.ExpandsFMA)
    Passes.addPass(createModuleToFunctionPassAdaptor(ExpandFMAPass()));
  Passes.addPass(InlineBuiltinsPass());
  // They may call one another.
  for (int Round = 0; Round != 2; ++Round)
    for (const std::string &Path : Options.OtherLibraries)
      Passes.addPass(LinkLibraryPass(Path, /*IsOurs=*/false));
  return Passes;
}

ModulePassManager buildPipeline(PassBuilder &Builder, const Module &M,
                                const PipelineOptions &Options) {
  ModulePassManager Passes;
  auto Add = [&](StringRef Text) {
    cantFail(Builder.parsePassPipeline(Passes, Text));
  };
  const bool Optimizes = Options.Level != OptimizationLevel::O0;
  auto Optimize = [&] {
    Passes.addPass(Optimizes
                       ? Builder.buildPerModuleDefaultPipeline(Options.Level)
                       : Builder.buildO0DefaultPipeline(Options.Level));
  };

  Add("hb-define-inline");
  const Triple Target = tripleOf(M);
  if (isCPU(Target))
    Add("hb-keep-subnormals");
  if (!Options.TwinOf.empty()) {
    Passes.addPass(KeepKernelPass(Options.TwinOf));
    Add("globaldce");
  }
  Passes.addPass(buildBinding(Options, /*Defers=*/Optimizes && isCPU(Target)));
  if (!Options.TwinOf.empty()) {
    if (!Options.DriverBuiltins.empty())
      Passes.addPass(ImportDriverBuiltinsPass(Options.DriverBuiltins));
    Add("hb-vectorize-work-items,globaldce");
    // PoCL optimizes it, so this is only what must come before half is lowered.
    Passes.addPass(LateLinkPass(Options.Library));
    Add("hb-split-printf,function(hb-lower-half,early-cse)");
  } else if (Options.For == Consumer::PoCL) {
    Optimize();
    Passes.addPass(LateLinkPass(Options.Library));
    Add("hb-split-printf,function(hb-lower-half,early-cse)");
  } else if (isSPIR(Target)) {
    // The driver optimizes. Its arithmetic is scalar, since a driver without
    // half has no conversions of half vectors.
    Add("always-inline,function(mem2reg),hb-split-printf,function(scalarizer)");
    if (Optimizes)
      Add("function(early-cse,instsimplify)");
    Add("function(hb-expand-half-division)");
    if (Options.ExpandsFMA)
      Add("function(hb-expand-fma)");
    Add("function(adce),hb-legalize-spirv,globaldce");
    if (compat::HasSPIRVBackEnd)
      Add("hb-prepare-spirv-back-end,globaldce");
  } else if (Target.isNVPTX()) {
    Add("hb-prepare-nvptx,hb-keep-subnormals");
    Optimize();
    Add("function(hb-lower-nvptx-operators)");
  } else if (Target.isAMDGCN()) {
    Add("hb-prepare-amdgcn,hb-keep-subnormals");
    Optimize();
    Add("function(hb-expand-half-division,hb-isolate-narrowings)");
  } else {
    // The vectorizers need to know what the operators cost.
    Builder.registerVectorizerStartEPCallback(
        [Vectorizes = Options.VectorizesLoops](FunctionPassManager &Early,
                                               OptimizationLevel) {
          if (Vectorizes)
            Early.addPass(HintVectorWidthPass());
          Early.addPass(OfferVectorFormsPass());
          Early.addPass(LowerHalfPass());
        });
    Add("hb-plain-calls");
    Optimize();
    Passes.addPass(LateLinkPass(Options.Library));
    Add("hb-split-printf,function(hb-lower-half,early-cse)");
  }
  return Passes;
}

} // namespace hb
