//===- Kernel.h - The layer's record of a kernel --------------------------===//

#ifndef HB_OPENCL_LAYER_KERNEL_H
#define HB_OPENCL_LAYER_KERNEL_H

#include "opencl/adapters/pocl/TwinKernel.h"
#include "opencl/layer/Program.h"

namespace hb::layer {

struct Kernel {
  std::shared_ptr<Program> Owner;
  bool IsFromBacking = false;
  std::optional<KernelDescription> Description = std::nullopt;
  /// The program that the driver built from source, whose kernel of this name
  /// knows its attributes and arguments.
  OwnedProgram Original = {};

  /// For each device on which it may have twins.
  std::vector<TwinKernel> Twins = {};
  /// Guards what Twins holds. A driver may run the application's callbacks
  /// within a launch.
  std::recursive_mutex Mutex = {};
};

inline auto &kernels() { return HandleTable<cl_kernel, Kernel>::instance(); }

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_KERNEL_H
