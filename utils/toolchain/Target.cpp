//===- Target.cpp - The targets that the library is built for -------------===//

#include "toolchain/Target.h"

#include "toolchain/Installation.h"
#include "toolchain/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR < 17
#include "llvm/Support/X86TargetParser.h"
#else
#include "llvm/TargetParser/X86TargetParser.h"
#endif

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

bool isX86Processor(StringRef Name) {
  return X86::parseArchX86(Name, /*Only64Bit=*/true) != X86::CK_None;
}

std::string llvmFeature(std::string Need) {
  std::erase(Need, '_');
  return Need;
}

bool Target::suits(StringRef Name) const {
  if (architecture() == Architecture::X86) {
    SmallVector<StringRef> Features;
    if (isX86Processor(Name))
      X86::getFeaturesForCPU(Name, Features);
    return all_of(Needs, [&](const std::string &Need) {
      return is_contained(Features, llvmFeature(Need));
    });
  }
  // GPUs are numbered in order, as in sm_86 and gfx90a.
  StringRef Oldest = CPU;
  unsigned Least = 0, Number = 0;
  for (StringRef Family : {"sm_", "gfx"})
    if (Oldest.consume_front(Family) && Name.consume_front(Family) &&
        !Oldest.getAsInteger(16, Least) &&
        !(Family == "gfx" ? Name : Name.rtrim("af")).getAsInteger(16, Number))
      return Number >= Least;
  return true;
}

Arguments Target::machineFlags() const {
  Arguments Result = {"--target=" + Triple};
  if (!CPU.empty()) {
    bool UsesMarch = architecture() == Architecture::X86 ||
                     architecture() == Architecture::NVPTX;
    Result.push_back((UsesMarch ? "-march=" : "-mcpu=") + CPU);
  }
  append_range(Result, Flags);
  // A later card needs a later PTX than the library does. The highest counts.
  if (architecture() == Architecture::NVPTX && CPU != "sm_80")
    append_range(Result, Arguments{"-Xclang", "-target-feature", "-Xclang",
                                   StringSwitch<const char *>(CPU)
                                       .Case("sm_86", "+ptx71")
                                       .Case("sm_87", "+ptx74")
                                       .Case("sm_89", "+ptx78")
                                       .Case("sm_90", "+ptx78")
                                       .Case("sm_90a", "+ptx80")
                                       .Default("+ptx88")});
  return Result;
}

Arguments Target::openCLFlags() const {
  Arguments Result = machineFlags();
  // Clang assumes no extension at all for some CPUs.
  append_range(
      Result,
      Arguments{"-Xclang",
                isCPU() ? "-cl-ext=+cl_khr_fp16,+cl_khr_fp64,+__opencl_c_fp64"
                        : "-cl-ext=+cl_khr_fp16"});
  return Result;
}

ArrayRef<Target> knownTargets() {
  // Never destroyed: the layer may be called while its host program exits.
  static const auto *Targets = new std::vector<Target>{
#include "Targets.inc"
  };
  return *Targets;
}

const Target *bestTarget(function_ref<bool(const Target &)> Fits) {
  const Target *Best = nullptr;
  for (const Target &Candidate : knownTargets())
    if ((!Best || Candidate.Needs.size() > Best->Needs.size()) &&
        Fits(Candidate) && isBuilt(Candidate))
      Best = &Candidate;
  return Best;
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
