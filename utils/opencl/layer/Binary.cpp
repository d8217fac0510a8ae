//===- Binary.cpp - The layer's program binaries --------------------------===//

#include "opencl/layer/Binary.h"

#include "opencl/layer/Archive.h"

using namespace llvm;

namespace hb::layer {
namespace {

/// In version 1, clang compiled everything.
struct KernelV1 {
  KernelDescription Description;
  std::vector<unsigned> RequiredGroupSize;
};

auto fields(KernelV1 &K) {
  return std::tie(K.Description, K.RequiredGroupSize);
}

} // namespace

std::string writeBinary(const std::string &Identity, const Artifact &Contents) {
  return seal(Identity, Contents);
}

std::optional<Artifact> readBinary(const std::string &Identity,
                                   StringRef Bytes) {
  std::string MadeFor;
  Artifact A;
  std::vector<KernelV1> Kernels;
  bool IsGood = false;
  if (const StringRef Version1 = archive::unwrap(Bytes, 1); !Version1.empty())
    IsGood = decode(Version1, MadeFor, A.Type, A.Objects, A.Binary, A.IsSPIRV,
                    Kernels);
  // Version 2 has no twins. Its kernels have their vector code within.
  else if (const StringRef Version2 = archive::unwrap(Bytes, 2);
           !Version2.empty())
    IsGood = decode(Version2, MadeFor, A.Type, A.Objects, A.Binary, A.IsSPIRV,
                    A.Kernels, A.IsNative, A.LoadOptions);
  else
    IsGood = unseal(Bytes, MadeFor, A);
  if (!IsGood || MadeFor != Identity)
    return std::nullopt;
  for (KernelV1 &Kernel : Kernels)
    A.Kernels.push_back(std::move(Kernel.Description));
  return A;
}

} // namespace hb::layer
