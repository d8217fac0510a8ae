//===- Probe.h - Running a builtin with trial constants -------------------===//
//
// The search has no model of a builtin. It runs the builtin's own source on an
// OpenCL device, compiled as the library is but with its constants in memory.
//
//===----------------------------------------------------------------------===//

#ifndef HB_FIT_PROBE_H
#define HB_FIT_PROBE_H

#include "generators/fit/Cases.h"
#include "generators/fit/Constants.h"
#include "opencl/adapters/Device.h"

#include "llvm/Support/Error.h"

#include <memory>

namespace hb::fit {

class Probe {
public:
  /// Opens the first device that runs \p TargetName. \p Sources is the top of
  /// the source tree.
  static llvm::Expected<std::unique_ptr<Probe>> open(llvm::StringRef TargetName,
                                                     llvm::StringRef Sources);
  virtual ~Probe() = default;

  virtual std::string deviceName() const = 0;

  /// Compiles \p Builtin for constants laid out as \p Layout.
  virtual llvm::Error load(const Reference &Builtin,
                           const Constants &Layout) = 0;

  /// \p Trials holds \p Count flattened sets of constants. Returns the bits of
  /// the results of each in turn, with HalfQuietNaN for every NaN.
  virtual llvm::Expected<std::vector<uint16_t>>
  run(llvm::ArrayRef<float> Trials, size_t Count,
      llvm::ArrayRef<Case> Cases) = 0;
};

} // namespace hb::fit

#endif // HB_FIT_PROBE_H
