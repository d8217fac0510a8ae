//===- TargetOptions.cpp - --target and --cpu -----------------------------===//

#include "tools/cli/TargetOptions.h"

#include "support/Error.h"
#include "support/Installation.h"

using namespace llvm;

namespace hb {

/// Only clang knows every processor of every target.
static bool isKnownProcessor(const Target &For) {
  Expected<std::string> Clang = findTool("clang");
  if (errorToBool(Clang.takeError()))
    return true;
  Arguments Argv = {*Clang, "-fsyntax-only", "-x", "cl", "-"};
  append_range(Argv, For.machineFlags());
  return !errorToBool(runTool(Argv).takeError());
}

Expected<Target> TargetOptions::get() const {
  Expected<Target> Base = findTarget(Name);
  if (!Base || CPU.empty())
    return Base;
  if (Base->architecture() == Architecture::SPIRV)
    return makeError(Name +
                     " is for no particular processor, so it takes no --cpu");
  Target Chosen = *Base;
  Chosen.CPU = CPU;
  if (!isKnownProcessor(Chosen))
    return makeError("clang " + Twine(llvmVersion()) + " knows no processor '" +
                     CPU + "' for " + Name);
  if (CPU != "native" && !Base->suits(CPU))
    return makeError("the library for " + Name + " does not run on " + CPU +
                     "; it needs " + Base->requirement());
  return Chosen;
}

} // namespace hb
