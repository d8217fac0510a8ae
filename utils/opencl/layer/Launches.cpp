//===- Launches.cpp - Arguments and launches ------------------------------===//
//
// The driver sees every call on the kernel that the application holds, except
// for a launch that one of its twins has taken.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/EntryPoints.h"
#include "opencl/layer/Kernel.h"

using namespace llvm;

namespace hb::layer {

/// Calls \p Record if the driver has accepted a setting that twins need.
static cl_int mirror(cl_int Error, cl_kernel Handle,
                     function_ref<void(TwinKernel &)> Record) {
  if (const std::shared_ptr<Kernel> K = kernels().find(Handle);
      Error == CL_SUCCESS && K && !K->Twins.empty()) {
    const std::scoped_lock Lock(K->Mutex);
    for_each(K->Twins, Record);
  }
  return Error;
}

cl_int setKernelArg(cl_kernel Handle, cl_uint Index, size_t Size,
                    const void *Value) {
  return mirror(Driver.clSetKernelArg(Handle, Index, Size, Value), Handle,
                [&](TwinKernel &K) { K.setArgument(Index, Size, Value); });
}

cl_int setKernelArgAddress(AddressSetter DriverCall, cl_kernel Handle,
                           cl_uint Index, const void *Address) {
  auto Set = [=](cl_kernel On) { return DriverCall(On, Index, Address); };
  return mirror(Set(Handle), Handle,
                [&](TwinKernel &K) { K.setAddress(Index, Set); });
}

cl_int setKernelArgSVMPointer(cl_kernel Handle, cl_uint Index,
                              const void *Address) {
  return setKernelArgAddress(Driver.clSetKernelArgSVMPointer, Handle, Index,
                             Address);
}

cl_int setKernelExecInfo(cl_kernel Handle, cl_kernel_exec_info What,
                         size_t Size, const void *Value) {
  return mirror(Driver.clSetKernelExecInfo(Handle, What, Size, Value), Handle,
                [&](TwinKernel &K) {
                  const std::string Bytes(static_cast<const char *>(Value),
                                          Value ? Size : 0);
                  K.setExecInfo(What, [=](cl_kernel On) {
                    return Driver.clSetKernelExecInfo(On, What, Size,
                                                      Bytes.data());
                  });
                });
}

/// Null if \p K has no twins on the device of \p Queue.
static TwinKernel *twinsOn(Kernel &K, cl_command_queue Queue) {
  cl_device_id Handle = nullptr;
  if (Queue)
    Driver.clGetCommandQueueInfo(Queue, CL_QUEUE_DEVICE, sizeof(cl_device_id),
                                 static_cast<void *>(&Handle), nullptr);
  for (; Handle; Handle = parentOf(Handle))
    for (TwinKernel &Twins : K.Twins)
      if (Twins.device() == Handle)
        return &Twins;
  return nullptr;
}

cl_int enqueueNDRangeKernel(cl_command_queue Queue, cl_kernel Handle,
                            cl_uint Dimensions, const size_t *Offset,
                            const size_t *Global, const size_t *Local,
                            cl_uint NumEvents, const cl_event *WaitList,
                            cl_event *EventOut) {
  auto Enqueue = [&](cl_kernel Chosen, const NDRange &R) {
    return Driver.clEnqueueNDRangeKernel(Queue, Chosen, R.Dimensions, R.Offset,
                                         R.Global, R.Local, NumEvents, WaitList,
                                         EventOut);
  };
  const NDRange Range{Dimensions, Offset, Global, Local};
  if (const std::shared_ptr<Kernel> K = kernels().find(Handle);
      K && !K->Twins.empty())
    if (TwinKernel *Twins = twinsOn(*K, Queue)) {
      const std::scoped_lock Lock(K->Mutex);
      if (Twins->launch(Range, Enqueue))
        return CL_SUCCESS;
    }
  return Enqueue(Handle, Range);
}

} // namespace hb::layer
