//===- Machine.h - What a program needs to run passes ---------------------===//

#ifndef HB_PASSES_MACHINE_H
#define HB_PASSES_MACHINE_H

#include "passes/Support.h"
#include "support/Error.h"

#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

namespace hb {

inline llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createMachine(const llvm::Triple &Triple, llvm::StringRef CPU,
              llvm::StringRef Features = "") {
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  std::string Reason;
  const llvm::Target *BackEnd =
      llvm::TargetRegistry::lookupTarget(compat::spell(Triple), Reason);
  if (!BackEnd)
    return makeError(Reason);
  return std::unique_ptr<llvm::TargetMachine>(BackEnd->createTargetMachine(
      compat::spell(Triple), CPU, Features, {}, llvm::Reloc::PIC_));
}

/// Runs \p Passes with the analyses that \p Builder knows.
inline void runPasses(llvm::ModulePassManager &Passes, llvm::Module &M,
                      llvm::PassBuilder &Builder) {
  llvm::LoopAnalysisManager Loops;
  llvm::FunctionAnalysisManager Functions;
  llvm::CGSCCAnalysisManager Graph;
  llvm::ModuleAnalysisManager Modules;
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Graph);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Graph, Modules);
  Passes.run(M, Modules);
}

} // namespace hb

#endif // HB_PASSES_MACHINE_H
