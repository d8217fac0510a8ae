//===- Target.h - The targets that the library is built for ---------------===//

#ifndef HB_TOOLCHAIN_TARGET_H
#define HB_TOOLCHAIN_TARGET_H

#include "toolchain/Process.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace hb {

enum class Architecture { SPIRV, AMDGCN, NVPTX, X86, Other };

/// One folder of targets/. Copy one and change it to compile for another
/// processor or triple with the same library.
struct Target {
  std::string Name;
  std::string Triple;
  /// The processor to generate code for; may be empty.
  std::string CPU;
  /// Further clang flags that a kernel needs.
  Arguments Flags;

  Architecture architecture() const;
  bool isCPU() const {
    return architecture() == Architecture::X86 ||
           architecture() == Architecture::Other;
  }
  bool hasObjectFiles() const {
    return isCPU() || architecture() == Architecture::AMDGCN;
  }

  /// The flags that select this target and processor, whatever the language.
  Arguments machineFlags() const;

  /// The flags that compile OpenCL C with half enabled. They link no library.
  Arguments openCLFlags() const;
};

/// Every target of the project, whether or not it was built.
llvm::ArrayRef<Target> knownTargets();

/// Fails with a suggestion if there is no target of that name.
llvm::Expected<Target> findTarget(llvm::StringRef Name);

} // namespace hb

#endif // HB_TOOLCHAIN_TARGET_H
