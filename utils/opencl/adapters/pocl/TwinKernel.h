//===- TwinKernel.h - Launching a kernel's twins in its place -------------===//
//
// The application sets the arguments of the scalar kernel, so the driver checks
// them as ever. What it accepts is kept here, and given to a twin when that is
// launched.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_ADAPTERS_POCL_TWINKERNEL_H
#define HB_OPENCL_ADAPTERS_POCL_TWINKERNEL_H

#include "opencl/adapters/pocl/TwinProgram.h"

#include "llvm/ADT/SmallString.h"

namespace hb {

/// What an application has set on one kernel object, for its twins on one
/// device. Not thread-safe.
class TwinKernel {
public:
  /// \p Kernel is a candidate of \p Program.
  TwinKernel(std::shared_ptr<TwinProgram> Program, const TwinCandidate &Kernel)
      : Program(std::move(Program)), Kernel(&Kernel),
        Arguments(Kernel.Parameters.size()) {}

  cl_device_id device() const { return Program->To.Device; }

  /// A kernel with the same settings.
  TwinKernel clone() const;

  /// As clSetKernelArg.
  void setArgument(cl_uint Index, size_t Size, const void *Value);

  /// Repeats a call of the driver's on another kernel.
  using Setter = std::function<cl_int(cl_kernel)>;
  /// For an argument that is a bare address.
  void setAddress(cl_uint Index, Setter Set);
  void setExecInfo(cl_kernel_exec_info What, Setter Set);

  /// Calls clEnqueueNDRangeKernel, with a kernel and a range of our choice.
  using Enqueue = llvm::function_ref<cl_int(cl_kernel, const NDRange &)>;
  /// False if nothing was enqueued, and the scalar kernel should be.
  bool launch(const NDRange &Range, Enqueue Do);

private:
  /// Where a buffer's bytes are: in another buffer, or else in the host.
  struct Extent {
    cl_mem Within = nullptr;
    uintptr_t Start = 0;
    size_t Size = 0;
  };

  struct Argument {
    /// When it was last set; zero for never.
    uint64_t Time = 0;
    size_t Size = 0;
    /// Empty for a null pointer.
    llvm::SmallString<16> Bytes = {};
    Setter SetAddress = {};
    /// Found at the next launch.
    std::optional<Extent> Memory = {};
  };

  struct Instance {
    const Twin *Of;
    /// Null if it has no program, or the driver makes no kernel of that.
    std::shared_ptr<_cl_kernel> Handle;
    /// It has all that was set until then.
    uint64_t Time = 0;
  };

  bool describeArguments();
  Instance &instanceFor(const LaunchFacts &L);
  bool update(Instance &Chosen) const;

  std::shared_ptr<TwinProgram> Program;
  const TwinCandidate *Kernel;
  std::vector<Argument> Arguments;
  std::map<cl_kernel_exec_info, std::pair<uint64_t, Setter>> ExecInfo;
  uint64_t Now = 0;
  /// What the arguments showed at the time DescribedAt.
  LaunchFacts Described;
  uint64_t DescribedAt = 0;
  std::list<Instance> Instances;
  /// Each is reported once.
  std::vector<llvm::StringRef> Reasons;
};

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_POCL_TWINKERNEL_H
