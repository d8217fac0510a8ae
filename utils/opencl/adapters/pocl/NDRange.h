//===- NDRange.h - The blocks that a launch is run in ---------------------===//

#ifndef HB_OPENCL_ADAPTERS_POCL_NDRANGE_H
#define HB_OPENCL_ADAPTERS_POCL_NDRANGE_H

#include "support/ModuleReport.h"

#include <optional>

namespace hb {

/// The arguments of clEnqueueNDRangeKernel, unchecked.
struct NDRange {
  unsigned Dimensions;
  const size_t *Offset, *Global, *Local;
};

struct DeviceLimits {
  uint64_t ComputeUnits = 1, GroupSize = 1;
  Sizes GroupSides = {};
};

struct BlockedRange {
  /// With nothing on the arguments yet.
  LaunchFacts Blocks;
  /// The twin's global size, and its last argument.
  std::array<size_t, Dimensions> Items;
  std::array<uint64_t, Dimensions + 1> LastArgument;
};

/// Null, with the \p Reason, if the launch is left to the scalar kernel. Every
/// launch that the driver might refuse is.
std::optional<BlockedRange> divideIntoBlocks(const NDRange &Range,
                                             const TwinCandidate &Kernel,
                                             const DeviceLimits &Device,
                                             llvm::StringRef &Reason);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_POCL_NDRANGE_H
