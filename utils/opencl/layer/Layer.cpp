//===- Layer.cpp - What the OpenCL loader calls ---------------------------===//

#include "opencl/layer/Devices.h"
#include "opencl/layer/EntryPoints.h"
#include "support/Installation.h"

#include "llvm/ADT/STLExtras.h"

#include <CL/cl_layer.h>

#include <cstdio>
#include <tuple>

using namespace hb::layer;

static bool IsActive = false;
static cl_icd_dispatch Ours;

/// Keeps a failed allocation from unwinding into the application's C code.
template <auto Function, typename Result, typename... Parameters>
static Result guarded(Parameters... Arguments) {
  try {
    return Function(Arguments...);
  } catch (const std::exception &) {
    if constexpr (std::is_pointer_v<Result>)
      return finish(std::get<sizeof...(Arguments) - 1>(std::tie(Arguments...)),
                    CL_OUT_OF_HOST_MEMORY);
    else
      return CL_OUT_OF_HOST_MEMORY;
  }
}

/// These take an address, the second as a 64-bit integer.
constexpr const char *AddressSetters[] = {"clSetKernelArgMemPointerINTEL",
                                          "clSetKernelArgDevicePointerEXT"};

template <size_t Which>
static cl_int setAddress(cl_kernel Kernel, cl_uint Index, const void *Address) {
  const std::vector<cl_device_id> Devices =
      devicesOf(hb::queryValue<cl_context>(Driver.clGetKernelInfo, Kernel,
                                           CL_KERNEL_CONTEXT));
  void *DriverCall = Devices.empty()
                         ? nullptr
                         : Driver.clGetExtensionFunctionAddressForPlatform(
                               hb::queryValue<cl_platform_id>(
                                   Driver.clGetDeviceInfo, Devices.front(),
                                   CL_DEVICE_PLATFORM),
                               AddressSetters[Which]);
  return DriverCall
             ? setKernelArgAddress(reinterpret_cast<AddressSetter>(DriverCall),
                                   Kernel, Index, Address)
             : CL_INVALID_KERNEL;
}

static void *getExtensionFunction(cl_platform_id Platform, const char *Name) {
  const llvm::StringRef Wanted = Name ? Name : "";
  if (Wanted == "clCreateProgramWithILKHR" && servesIL(Platform))
    return reinterpret_cast<void *>(Ours.clCreateProgramWithIL);
  void *Theirs =
      Driver.clGetExtensionFunctionAddressForPlatform(Platform, Name);
  const AddressSetter Setters[] = {guarded<setAddress<0>>,
                                   guarded<setAddress<1>>};
  for (auto [Known, Setter] : llvm::zip(AddressSetters, Setters))
    if (Theirs && Wanted == Known)
      return reinterpret_cast<void *>(Setter);
  return Theirs;
}

cl_int clGetLayerInfo(cl_layer_info Name, size_t Capacity, void *Buffer,
                      size_t *SizeOut) {
  Reply Out{Capacity, Buffer, SizeOut};
  if (Name == CL_LAYER_API_VERSION)
    return Out.value<cl_layer_api_version>(CL_LAYER_API_VERSION_100);
  return Name == CL_LAYER_NAME ? Out.string("half-builtins") : CL_INVALID_VALUE;
}

cl_int clInitLayer(cl_uint NumEntries, const cl_icd_dispatch *Next,
                   cl_uint *NumEntriesOut,
                   const cl_icd_dispatch **DispatchOut) {
  constexpr size_t EntrySize = sizeof(void *);
  constexpr size_t LastNeeded =
      offsetof(cl_icd_dispatch, clCreateProgramWithIL);
  if (!Next || !NumEntriesOut || !DispatchOut ||
      NumEntries * EntrySize <= LastNeeded)
    return CL_INVALID_VALUE;
  // Listed twice, the layer would end up calling itself.
  if (IsActive) {
    std::fputs(
        "half-builtins: warning: the layer is loaded already, and serves "
        "only the first OpenCL loader of a process\n",
        stderr);
    return CL_INVALID_OPERATION;
  }
  size_t Size = std::min(NumEntries * EntrySize, sizeof Driver);
  std::memcpy(&Driver, Next, Size);
  // A relative path in OPENCL_LAYERS holds only until the next chdir.
  hb::thisBinary();

  Ours = Driver;
  Ours.clGetDeviceInfo = guarded<getDeviceInfo>;
  Ours.clCreateProgramWithSource = guarded<createProgramWithSource>;
  Ours.clCreateProgramWithBinary = guarded<createProgramWithBinary>;
  Ours.clCreateProgramWithIL = guarded<createProgramWithIL>;
  Ours.clSetProgramSpecializationConstant =
      guarded<setProgramSpecializationConstant>;
  Ours.clGetExtensionFunctionAddressForPlatform = getExtensionFunction;
  Ours.clRetainProgram = guarded<retainProgram>;
  Ours.clReleaseProgram = guarded<releaseProgram>;
  Ours.clGetProgramInfo = guarded<getProgramInfo>;
  Ours.clGetProgramBuildInfo = guarded<getProgramBuildInfo>;
  Ours.clBuildProgram = guarded<buildProgram>;
  Ours.clCompileProgram = guarded<compileProgram>;
  Ours.clLinkProgram = guarded<linkProgram>;
  Ours.clCreateKernel = guarded<createKernel>;
  Ours.clCreateKernelsInProgram = guarded<createKernelsInProgram>;
  Ours.clCloneKernel = guarded<cloneKernel>;
  Ours.clRetainKernel = guarded<retainKernel>;
  Ours.clReleaseKernel = guarded<releaseKernel>;
  Ours.clGetKernelInfo = guarded<getKernelInfo>;
  Ours.clGetKernelArgInfo = guarded<getKernelArgInfo>;
  Ours.clSetKernelArg = guarded<setKernelArg>;
  Ours.clSetKernelArgSVMPointer = guarded<setKernelArgSVMPointer>;
  Ours.clSetKernelExecInfo = guarded<setKernelExecInfo>;
  Ours.clEnqueueNDRangeKernel = guarded<enqueueNDRangeKernel>;
  *DispatchOut = &Ours;
  *NumEntriesOut = Size / EntrySize;
  IsActive = true;
  return CL_SUCCESS;
}

// Recent loaders drop a layer that lacks these two, which older headers do not
// declare. No property is defined yet.
extern "C" cl_int clInitLayerWithProperties(cl_uint NumEntries,
                                            const cl_icd_dispatch *Next,
                                            cl_uint *NumEntriesOut,
                                            const cl_icd_dispatch **DispatchOut,
                                            const cl_properties *) {
  return clInitLayer(NumEntries, Next, NumEntriesOut, DispatchOut);
}

extern "C" cl_int clDeinitLayer() {
  // The drivers go with the loader, and their handles may be used again.
  forgetDevices();
  IsActive = false;
  return CL_SUCCESS;
}
