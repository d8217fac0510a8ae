//===- PoclAdapter.h - PoCL compiles, and we finish its bitcode -----------===//

#ifndef HB_OPENCL_ADAPTERS_POCL_POCLADAPTER_H
#define HB_OPENCL_ADAPTERS_POCL_POCLADAPTER_H

#include "opencl/adapters/clang/ClangAdapter.h"

namespace hb {

class PoclAdapter final : public FrontEndAdapter {
public:
  PoclAdapter(Target For, ClangAdapter Fallback)
      : FrontEndAdapter(std::move(Fallback)), For(std::move(For)) {}

  const Target &target() const override { return For; }
  std::vector<std::string> files() const override;
  Arguments driverOptions() const override { return Fallback.driverOptions(); }
  BuildOutcome compile(const Connection &To, const Unit &Input,
                       Goal Wanted) const override;
  std::vector<std::string>
  objectsOf(const Connection &To, cl_program Program,
            llvm::ArrayRef<Unit> Sources) const override;
  BuildOutcome link(const Connection &To,
                    const std::vector<std::string> &Objects,
                    const BuildOptions &Options) const override;

  /// Runs the device link on \p Source, with further \p Flags and \p Files.
  static llvm::Expected<Compiled> runLink(const TwinSource &Source,
                                          Arguments Flags,
                                          std::chrono::seconds TimeLimit,
                                          llvm::ArrayRef<Attachment> Files);

  /// Makes an executable of the modules of \p Source, which are bitcode in the
  /// dialect of PoCL's front end. It has no target if they have met a library.
  /// \p Flags are the driverOptions(), which the result does not keep.
  static llvm::Expected<Artifact> finish(TwinSource Source, bool Optimizes,
                                         Arguments Flags,
                                         std::chrono::seconds TimeLimit);

private:
  /// The same for objects that the front end made.
  llvm::Expected<Artifact> finish(const Connection &To,
                                  llvm::ArrayRef<std::string> Objects,
                                  bool Optimizes) const;

  Target For;
};

/// The bitcode that PoCL's front end makes of a function that calls sin on a
/// float. Empty if it makes none that can be found.
std::string samplePocl(const cl_icd_dispatch &Calls, cl_device_id Device);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_POCL_POCLADAPTER_H
