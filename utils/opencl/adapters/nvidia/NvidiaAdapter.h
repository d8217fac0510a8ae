//===- NvidiaAdapter.h - NVIDIA's driver compiles, with our source --------===//

#ifndef HB_OPENCL_ADAPTERS_NVIDIA_NVIDIAADAPTER_H
#define HB_OPENCL_ADAPTERS_NVIDIA_NVIDIAADAPTER_H

#include "opencl/adapters/clang/ClangAdapter.h"

#include <atomic>

namespace hb {

class NvidiaAdapter final : public FrontEndAdapter {
public:
  using FrontEndAdapter::FrontEndAdapter;

  const Target &target() const override { return Fallback.target(); }
  bool isWorthCaching() const override { return false; }
  std::vector<std::string> files() const override;
  BuildOutcome compile(const Connection &To, const Unit &Input,
                       Goal Wanted) const override;
  BuildOutcome link(const Connection &To,
                    const std::vector<std::string> &Objects,
                    const BuildOptions &Options) const override;

private:
  /// What a driver makes of a division by a constant half, when it flushes.
  enum class Division { Unknown, Kept, Hidden };

  /// Compiles a known kernel, once, and fails unless the mending makes it
  /// exact.
  llvm::Expected<Division> probe(const Connection &To) const;

  mutable std::atomic<Division> Probed = Division::Unknown;
};

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_NVIDIA_NVIDIAADAPTER_H
