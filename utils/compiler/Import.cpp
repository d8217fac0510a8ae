//===- Import.cpp - A module from another front end -----------------------===//

#include "compiler/Compiler.h"

#include "support/Error.h"
#include "support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hb {

/// llvm-spirv often aborts without a word about what is wrong.
static Error explainUnreadable(Error Failure, StringRef Module,
                               std::chrono::seconds TimeLimit) {
  std::string Message =
      "llvm-spirv " + utostr(llvmVersion()) +
      " cannot read this SPIR-V: " + toString(std::move(Failure));
  if (sys::findProgramByName("spirv-val"))
    if (Error Invalid = runTool({"spirv-val", "-"},
                                {.Input = Module.str(), .TimeLimit = TimeLimit})
                            .takeError())
      Message += "\nspirv-val says: " + toString(std::move(Invalid));
  return makeError(Message);
}

Expected<std::string> Compiler::readSPIRV(const SPIRVModule &Module) const {
  if (!Module.isForOpenCL64())
    return makeError("this SPIR-V is not for OpenCL with 64-bit addresses");
  if (Error Missing = findTool("llvm-spirv").takeError())
    return Missing;
  // Only in this environment does it know the generic address space.
  Expected<Compiled> Read = run(
      "llvm-spirv", {"-r", "--spirv-target-env=CL2.0", "-o", "-", "/dev/stdin"},
      Module.bytes().str());
  if (!Read)
    return explainUnreadable(Read.takeError(), Module.bytes(), TimeLimit);
  return std::move(Read->Bytes);
}

Expected<Compiled> Compiler::import(std::string Module) const {
  Arguments Options = {"--passes=verify"};
  if (SPIRVModule::hasMagic(Module)) {
    Expected<SPIRVModule> Given = SPIRVModule::read(Module);
    if (!Given)
      return Given.takeError();
    if (Error Failure = readSPIRV(*Given).moveInto(Module))
      return Failure;
    Options.push_back("--spirv-version=" + utostr(Given->dialect().Version));
    for (const std::string &Extension : Given->dialect().Extensions)
      Options.push_back("--spirv-extension=" + Extension);
  }
  return importModules({std::move(Module)}, std::move(Options));
}

Expected<Compiled> Compiler::importModules(std::vector<std::string> Modules,
                                           Arguments Options,
                                           std::string Model) const {
  Options.emplace_back("--last-is-model");
  if (For.architecture() == Architecture::SPIRV)
    Options.emplace_back("--typed-pointers");
  if (Model.empty()) {
    Expected<Compiled> Made = translate(Source::text("void model(void) {}"));
    if (!Made)
      return Made;
    Model = std::move(Made->Bytes);
  }
  Modules.push_back(std::move(Model));
  return runDeviceLink(std::move(Modules), Options, TimeLimit);
}

} // namespace hb
