//===- Drivers.h - The OpenCL drivers for this processor ------------------===//

#ifndef HB_BENCH_DRIVERS_H
#define HB_BENCH_DRIVERS_H

#include "bench/Results.h"
#include "opencl/host/OpenCL.h"

#include <optional>

namespace hb::bench {

struct Drivers {
  OpenCLDevice PoCL;
  /// How the layer brings half to it.
  std::shared_ptr<Adapter> Way;
  std::optional<OpenCLDevice> Intel;
};

/// Runs \p Measure with the drivers confined to one core. Without a usable
/// PoCL, marks \p T as skipped instead.
llvm::Error
withDrivers(Table &T, llvm::function_ref<llvm::Error(const Drivers &)> Measure);

} // namespace hb::bench

#endif // HB_BENCH_DRIVERS_H
