//===- Import.cpp - Modules from other front ends -------------------------===//

#include "tools/finish/Import.h"

#include "passes/Support.h"
#include "support/Error.h"

using namespace llvm;

namespace hb {

/// llvm-spirv reads two instructions as builtins that OpenCL C does not have.
static void renameCommonFunctions(Module &M) {
  for (Function &F : make_early_inc_range(M))
    if (std::optional<Mangled> Symbol = Mangled::parse(F.getName());
        Symbol && F.isDeclaration() &&
        (Symbol->Name == "fmax_common" || Symbol->Name == "fmin_common"))
      rename(F, Mangled{Symbol->Name.substr(1, 3), Symbol->Parameters}.str());
}

Expected<std::unique_ptr<Module>> importModule(std::unique_ptr<Module> M,
                                               Module &Model) {
  const Triple From = tripleOf(*M), To = tripleOf(Model);
  const bool IsSPIR = isSPIR(From) && From.isArch64Bit();
  if (!IsSPIR && !From.str().empty() && From.getArch() != To.getArch())
    return makeError("the module is for " + From.getArchName() + ", not for " +
                     To.getArchName());
  if (IsSPIR)
    renameCommonFunctions(*M);
  if (IsSPIR && !isSPIR(To))
    M = importSPIR(*M, Model);
  M->setTargetTriple(Model.getTargetTriple());
  M->setDataLayout(Model.getDataLayout());

  SmallVector<Module::ModuleFlagEntry> Flags;
  Model.getModuleFlagsMetadata(Flags);
  for (const Module::ModuleFlagEntry &Flag : Flags)
    if (!M->getModuleFlag(Flag.Key->getString()))
      M->addModuleFlag(Flag.Behavior, Flag.Key->getString(), Flag.Val);
  // The library asks for the model's processor, and is inlined anywhere.
  const Function *Plainest = plainestFunction(Model);
  for (Function &F : *M)
    if (!F.isDeclaration())
      takeProcessor(F, *Plainest);
  return M;
}

} // namespace hb
