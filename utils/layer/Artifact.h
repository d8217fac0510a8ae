//===- Artifact.h - What the layer makes of a program ---------------------===//

#ifndef HB_LAYER_ARTIFACT_H
#define HB_LAYER_ARTIFACT_H

#include "toolchain/IRText.h"

#include <CL/cl.h>

#include <tuple>

namespace hb::ir {

inline auto fields(KernelArgument &A) {
  return std::tie(A.Name, A.Type, A.TypeQualifiers, A.Access, A.AddressSpace);
}

inline auto fields(Kernel &K) {
  return std::tie(K.Name, K.Parameters, K.Attributes, K.RequiredGroupSize);
}

} // namespace hb::ir

namespace hb::layer {

/// A compiled object, a library or an executable, for one device.
struct Artifact {
  cl_program_binary_type Type = CL_PROGRAM_BINARY_TYPE_NONE;
  /// Of an object or a library: bitcode that has met no builtin library yet.
  std::vector<std::string> Objects = {};
  /// Of an executable: what the driver loads.
  std::string Binary = {};
  bool IsSPIRV = false;
  /// Drivers know little about the kernels in a binary, so we keep this.
  std::vector<ir::Kernel> Kernels = {};
};

inline auto fields(Artifact &A) {
  return std::tie(A.Type, A.Objects, A.Binary, A.IsSPIRV, A.Kernels);
}

/// The result of one compile, link or build.
struct Outcome {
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

inline auto fields(Outcome &O) { return std::tie(O.UsesHalf, O.Log, O.Result); }

} // namespace hb::layer

#endif // HB_LAYER_ARTIFACT_H
