//===- PoclAdapter.h - PoCL compiles, and we finish its bitcode -----------===//

#ifndef HB_OPENCL_ADAPTERS_POCL_POCLADAPTER_H
#define HB_OPENCL_ADAPTERS_POCL_POCLADAPTER_H

#include "opencl/adapters/clang/ClangAdapter.h"

namespace hb {

class PoclAdapter final : public Adapter {
public:
  PoclAdapter(Target For, ClangAdapter Fallback)
      : For(std::move(For)), Fallback(std::move(Fallback)) {}

  const Target &target() const override { return For; }
  std::string method() const override { return "the driver's front end"; }
  bool isNative() const override { return true; }
  std::vector<std::string> files() const override;
  BuildOutcome compile(const Connection &To, const Unit &Input,
                       Goal Wanted) const override;
  BuildOutcome link(const Connection &To,
                    const std::vector<std::string> &Objects,
                    const BuildOptions &Options) const override;

  /// Makes an executable of \p Modules, which are bitcode in the dialect of
  /// PoCL's front end, with \p Library. That is null if they have met one
  /// already.
  static llvm::Expected<Artifact> finish(const Target *Library,
                                         std::vector<std::string> Modules,
                                         bool Optimizes,
                                         const Arguments &Options,
                                         std::chrono::seconds TimeLimit);

private:
  /// The same for objects that the front end made.
  llvm::Expected<Artifact> finish(const Connection &To,
                                  llvm::ArrayRef<std::string> Objects,
                                  bool Optimizes) const;

  Target For;
  /// For the programs that the driver cannot compile.
  ClangAdapter Fallback;
};

/// The module in PoCL's binary of an object or a library.
llvm::Expected<std::string> bitcodeInPoclBinary(llvm::StringRef Binary);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_POCL_POCLADAPTER_H
