//===- Target.h - The targets that the library is built for ---------------===//

#ifndef HB_SUPPORT_TARGET_H
#define HB_SUPPORT_TARGET_H

#include "support/Process.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace hb {

enum class Architecture { SPIRV, AMDGCN, NVPTX, X86, Other };

/// One folder of targets/, whose target.cmake has these facts. Copy one and
/// change it to compile for another processor or triple with the same library.
struct Target {
  std::string Name;
  std::string Triple;
  /// The processor to generate code for; may be empty.
  std::string CPU;
  /// Further clang flags that a kernel needs.
  Arguments Flags;
  /// The processor features that the library needs.
  std::vector<std::string> Needs;
  /// The name of the runtime that goes with libclc; may be empty.
  std::string Runtime;

  Architecture architecture() const;
  bool isCPU() const {
    return architecture() == Architecture::X86 ||
           architecture() == Architecture::Other;
  }
  bool hasObjectFiles() const {
    return isCPU() || architecture() == Architecture::AMDGCN;
  }

  /// Whether the library runs on the processor that LLVM calls \p Name. Only
  /// what the name alone tells is checked.
  bool suits(llvm::StringRef Name) const;

  /// Code for sm_90a and its like runs on no later card.
  bool isForOneProcessor() const {
    return architecture() == Architecture::NVPTX && CPU.ends_with('a');
  }

  /// The processors that it suits, for a message.
  std::string requirement() const;

  /// Ten times the first release of PTX that has this processor.
  unsigned ptxVersion() const;

  /// Whether this release of clang cannot name the processor. It then compiles
  /// for an earlier one, and its PTX has to be confined.
  bool isBeyondClang() const;

  /// Makes the head of \p PTX ask for this processor, whichever it was written
  /// for.
  std::string confine(llvm::StringRef PTX) const;

  /// The flags that select this target and processor, whatever the language.
  Arguments machineFlags() const;

  /// The flags that compile OpenCL C with half enabled. They link no library.
  Arguments openCLFlags() const;
};

/// Whether our LLVM knows an x86-64 processor of this name.
bool isX86Processor(llvm::StringRef Name);

/// What LLVM calls one of a target's Needs, as in avx512fp16 for avx512_fp16.
std::string llvmFeature(std::string Need);

/// Every target of the project, whether or not it was built.
llvm::ArrayRef<Target> knownTargets();

/// Of the targets that were built and that \p Fits, the one that needs most of
/// its processor; null if there is none.
const Target *bestTarget(llvm::function_ref<bool(const Target &)> Fits);

/// The same, of the targets whose libraries are in \p Directory.
const Target *bestTarget(llvm::function_ref<bool(const Target &)> Fits,
                         const std::string &Directory);

/// Fails with a suggestion if there is no target of that name.
llvm::Expected<Target> findTarget(llvm::StringRef Name);

} // namespace hb

#endif // HB_SUPPORT_TARGET_H
