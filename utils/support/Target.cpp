//===- Target.cpp - The targets that the library is built for -------------===//

#include "support/Target.h"

#include "support/Compat.h"
#include "support/Installation.h"
#include "support/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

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
  if (Need == "asimdhp")
    return "fullfp16";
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
  if (isForOneProcessor())
    return Name == CPU;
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

std::string Target::requirement() const {
  return isForOneProcessor() ? CPU : CPU + " or later";
}

/// From the release notes of "Parallel Thread Execution ISA".
unsigned Target::ptxVersion() const {
  const unsigned First = StringSwitch<unsigned>(CPU)
                             .Case("sm_80", 70)
                             .Case("sm_86", 71)
                             .Case("sm_87", 74)
                             .Case("sm_89", 78)
                             .Case("sm_90", 78)
                             .Case("sm_90a", 80)
                             .StartsWith("sm_100", 86)
                             .StartsWith("sm_101", 86)
                             .StartsWith("sm_120", 87)
                             .StartsWith("sm_103", 88)
                             .StartsWith("sm_121", 88)
                             .Default(90);
  return CPU.ends_with('f') ? std::max(First, 88U) : First;
}

bool Target::isBeyondClang() const {
  return CPU == "sm_90a" && !compat::KnowsSM90a;
}

std::string Target::confine(StringRef PTX) const {
  const Regex Head("\\.version ([0-9]+)\\.([0-9])\n\\.target sm_[0-9a-z]+");
  SmallVector<StringRef> Parts;
  unsigned Version = 0;
  if (Head.match(PTX, &Parts))
    to_integer((Parts[1] + Parts[2]).str(), Version);
  Version = std::max(Version, ptxVersion());
  return Head.sub(".version " + utostr(Version / 10) + "." +
                      utostr(Version % 10) + "\n.target " + CPU,
                  PTX);
}

Arguments Target::machineFlags() const {
  if (isBeyondClang()) {
    Target Known = *this;
    Known.CPU = "sm_80";
    return Known.machineFlags();
  }
  Arguments Result = {"--target=" + Triple};
  if (!CPU.empty()) {
    bool UsesMarch = architecture() == Architecture::X86 ||
                     architecture() == Architecture::NVPTX;
    Result.push_back((UsesMarch ? "-march=" : "-mcpu=") + CPU);
  }
  append_range(Result, Flags);
  // Clang would take the release of whichever CUDA toolkit it finds, which a
  // driver may be too old for.
  if (architecture() == Architecture::NVPTX)
    Result.push_back("--cuda-feature=+ptx" + utostr(ptxVersion()));
  // No earlier version can name a family of processors.
  if (architecture() == Architecture::AMDGCN && CPU.ends_with("-generic"))
    Result.emplace_back("-mcode-object-version=6");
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
  return bestTarget(Fits, libraryDirectory());
}

const Target *bestTarget(function_ref<bool(const Target &)> Fits,
                         const std::string &Directory) {
  const Target *Best = nullptr;
  for (const Target &Candidate : knownTargets())
    if ((!Best || Candidate.Needs.size() > Best->Needs.size()) &&
        Fits(Candidate) && sys::fs::exists(libraryFile(Candidate, Directory)))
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
