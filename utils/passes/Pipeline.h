//===- Pipeline.h - The order of the device link's passes -----------------===//

#ifndef HB_PASSES_PIPELINE_H
#define HB_PASSES_PIPELINE_H

#include "support/LaunchFacts.h"

#include "llvm/Passes/PassBuilder.h"

#include <optional>
#include <string>
#include <vector>

namespace hb {

/// Who takes the finished module.
enum class Consumer {
  /// LLVM's back end for the module's triple, or a translator to SPIR-V.
  BackEnd,
  /// PoCL. The module is in the dialect of its front end.
  PoCL,
};

struct PipelineOptions {
  Consumer For = Consumer::BackEnd;
  llvm::OptimizationLevel Level = llvm::OptimizationLevel::O2;
  /// Our library; empty for none.
  std::string Library = {};
  /// These define what ours leaves undefined. The first definition wins.
  std::vector<std::string> OtherLibraries = {};
  bool VectorizesLoops = true;
  bool HasExcessPrecision = false;
  /// For SPIR-V: the driver is quicker with doubles than with a float fma.
  bool ExpandsFMA = false;
  /// For baseline x86-64: the library of x86_64-v3, to be chosen at run time.
  std::string FasterLibrary = {};

  /// For PoCL: the kernel whose twin to make, in the place of the program.
  std::string TwinOf = {};
  std::optional<LaunchFacts> TwinFor = {};
  /// What the driver made of the program's probe; empty for nothing.
  std::string DriverBuiltins = {};
};

/// Makes the passes known to \p Builder under their names.
void registerPasses(llvm::PassBuilder &Builder,
                    const PipelineOptions &Options = {});

/// The passes that make a module's half operations exact, and link the library.
/// If it \p Defers, some builtins wait for LateLinkPass.
llvm::ModulePassManager buildBinding(const PipelineOptions &Options,
                                     bool Defers = false);

/// All of the device link, for a module that has not been optimized.
llvm::ModulePassManager buildPipeline(llvm::PassBuilder &Builder,
                                      const llvm::Module &M,
                                      const PipelineOptions &Options);

} // namespace hb

#endif // HB_PASSES_PIPELINE_H
