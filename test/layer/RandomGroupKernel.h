//===- RandomGroupKernel.h - Random kernels for whole work-groups ---------===//

#ifndef HB_LAYER_RANDOMGROUPKERNEL_H
#define HB_LAYER_RANDOMGROUPKERNEL_H

#include <string>
#include <vector>

namespace hb {

/// A kernel `k<seed>(global half *, int, int)` without a race or any undefined
/// behaviour, and the launch that this holds for.
struct RandomGroupKernel {
  explicit RandomGroupKernel(unsigned Seed);

  std::string Name, Text;
  std::vector<size_t> Global, Local, Offset;
  /// The halves in its buffer, and its other arguments.
  size_t Cells;
  int Pitch, Rounds;
};

} // namespace hb

#endif // HB_LAYER_RANDOMGROUPKERNEL_H
