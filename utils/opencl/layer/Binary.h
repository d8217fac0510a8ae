//===- Binary.h - The layer's program binaries ----------------------------===//

#ifndef HB_OPENCL_LAYER_BINARY_H
#define HB_OPENCL_LAYER_BINARY_H

#include "opencl/adapters/pocl/TwinProgram.h"

#include <optional>
#include <tuple>

namespace hb {

// Raise archive::FormatVersion when one of these changes, and teach
// readBinary the old layout.
inline auto fields(Header &H) { return std::tie(H.Name, H.Text); }
inline auto fields(Unit &U) {
  return std::tie(U.Text, U.Options.Text, U.Headers);
}
inline auto fields(KernelArgument &A) {
  return std::tie(A.Name, A.Type, A.TypeQualifiers, A.Access, A.AddressSpace);
}
inline auto fields(KernelDescription &K) {
  return std::tie(K.Name, K.Parameters, K.Attributes);
}
inline auto fields(TwinCandidate &K) {
  return std::tie(K.Name, K.Parameters, K.Groups, K.RequiredSize, K.HasLoop);
}
inline auto fields(TwinSource &S) {
  return std::tie(S.Kernels, S.Modules, S.Target, S.Options, S.Probe);
}
inline auto fields(TwinCode &C) {
  return std::tie(C.Binary, C.Needs, C.Remark);
}
inline auto fields(Artifact &A) {
  return std::tie(A.Type, A.Objects, A.Binary, A.IsSPIRV, A.Kernels, A.IsNative,
                  A.LoadOptions, A.Twins);
}
inline auto fields(BuildOutcome &O) {
  return std::tie(O.UsesHalf, O.Log, O.Result);
}

namespace layer {

/// What CL_PROGRAM_BINARIES gives for the device that \p Identity names.
std::string writeBinary(const std::string &Identity, const Artifact &Contents);

/// Reads any version of the format. Null if \p Bytes are damaged, or for
/// another device.
std::optional<Artifact> readBinary(const std::string &Identity,
                                   llvm::StringRef Bytes);

} // namespace layer
} // namespace hb

#endif // HB_OPENCL_LAYER_BINARY_H
