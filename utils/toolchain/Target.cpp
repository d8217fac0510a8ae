//===- Target.cpp - The targets that the library is built for -------------===//

#include "toolchain/Target.h"

#include "toolchain/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hb {

Architecture Target::architecture() const {
  return StringSwitch<Architecture>(Triple)
      .StartsWith("spir", Architecture::SPIRV)
      .StartsWith("amdgcn", Architecture::AMDGCN)
      .StartsWith("nvptx", Architecture::NVPTX)
      .StartsWith("x86_64", Architecture::X86)
      .Default(Architecture::Other);
}

Arguments Target::machineFlags() const {
  Arguments Result = {"--target=" + Triple};
  if (!CPU.empty()) {
    bool UsesMarch = architecture() == Architecture::X86 ||
                     architecture() == Architecture::NVPTX;
    Result.push_back((UsesMarch ? "-march=" : "-mcpu=") + CPU);
  }
  append_range(Result, Flags);
  if (architecture() == Architecture::AMDGCN &&
      !is_contained(Result, "-nogpulib"))
    Result.emplace_back("-nogpulib");
  return Result;
}

Arguments Target::openCLFlags() const {
  Arguments Result = machineFlags();
  if (!is_contained(Result, "-cl-ext=+cl_khr_fp16"))
    append_range(Result, Arguments{"-Xclang", "-cl-ext=+cl_khr_fp16"});
  return Result;
}

ArrayRef<Target> knownTargets() {
  // Never destroyed: the layer may be called while its host program exits.
  static const auto *Targets = new std::vector<Target>{
#include "Targets.inc"
  };
  return *Targets;
}

Expected<Target> findTarget(StringRef Name) {
  std::vector<std::string> Names;
  for (const Target &Candidate : knownTargets()) {
    if (Candidate.Name == Name)
      return Candidate;
    Names.push_back(Candidate.Name);
  }
  return unknownName("target", Name, Names);
}

} // namespace hb
