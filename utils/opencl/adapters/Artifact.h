//===- Artifact.h - What an adapter makes of a program --------------------===//

#ifndef HB_OPENCL_ADAPTERS_ARTIFACT_H
#define HB_OPENCL_ADAPTERS_ARTIFACT_H

#include "opencl/source/Unit.h"
#include "support/ModuleReport.h"

#include "llvm/ADT/Twine.h"

#include <CL/cl.h>

#include <memory>

namespace hb {

using OwnedProgram = std::shared_ptr<_cl_program>;

enum class Goal { Executable, Object };

/// What the twins of an executable's kernels are compiled from.
struct TwinSource {
  /// Empty if there are to be none.
  std::vector<TwinCandidate> Kernels = {};
  /// As they were before the device link.
  std::vector<std::string> Modules = {};
  /// The target whose library that linked, if any, and its further options.
  std::string Target = {};
  std::vector<std::string> Options = {};
  /// A module that makes the driver show the code of its builtins.
  std::string Probe = {};
};

/// A compiled object, a library or an executable, for one device.
struct Artifact {
  cl_program_binary_type Type = CL_PROGRAM_BINARY_TYPE_NONE;
  /// Of an object or a library: modules that have met no builtin library yet.
  std::vector<std::string> Objects = {};
  /// Of an executable: what the driver loads.
  std::string Binary = {};
  bool IsSPIRV = false;
  /// What the driver cannot tell of the kernels in Binary.
  std::vector<KernelDescription> Kernels = {};
  /// Whether the driver's own front end compiled it, and not clang.
  bool IsNative = false;
  /// Options of its build that the driver needs again when it loads Binary.
  std::string LoadOptions = {};
  TwinSource Twins = {};
  /// The program that Binary came from, which knows more of its kernels than
  /// one that is loaded from it. This is not stored.
  OwnedProgram Built = {};
  /// Whether it may also run in the place of Binary.
  bool IsBuiltExact = false;
};

/// The result of one compile, link or build.
struct BuildOutcome {
  /// If not, the program is the driver's to build, and the log is a note to add
  /// should that fail.
  bool UsesHalf = true;
  std::string Log = {};
  /// Has no type after a failure.
  Artifact Result = {};
  bool HasInvalidOptions = false;

  bool failed() const {
    return UsesHalf && Result.Type == CL_PROGRAM_BINARY_TYPE_NONE;
  }
};

BuildOutcome failure(const llvm::Twine &Reason);
BuildOutcome failure(llvm::Error Reason);
BuildOutcome invalidOption(const std::string &Option);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_ARTIFACT_H
