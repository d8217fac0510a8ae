//===- Loader.h - OpenCL's entry points, for a program that links them ----===//

#ifndef HB_OPENCL_HOST_LOADER_H
#define HB_OPENCL_HOST_LOADER_H

#include "opencl/adapters/pocl/PoclAdapter.h"

namespace hb {

/// Those that the adapters call.
inline const cl_icd_dispatch &loaderCalls() {
  static const cl_icd_dispatch Loader = [] {
    cl_icd_dispatch Calls = {};
    Calls.clBuildProgram = clBuildProgram;
    Calls.clCompileProgram = clCompileProgram;
    Calls.clCreateContext = clCreateContext;
    Calls.clCreateKernel = clCreateKernel;
    Calls.clCreateProgramWithBinary = clCreateProgramWithBinary;
    Calls.clCreateProgramWithIL = clCreateProgramWithIL;
    Calls.clCreateProgramWithSource = clCreateProgramWithSource;
    Calls.clGetDeviceInfo = clGetDeviceInfo;
    Calls.clGetMemObjectInfo = clGetMemObjectInfo;
    Calls.clGetProgramBuildInfo = clGetProgramBuildInfo;
    Calls.clGetProgramInfo = clGetProgramInfo;
    Calls.clReleaseContext = clReleaseContext;
    Calls.clReleaseKernel = clReleaseKernel;
    Calls.clReleaseProgram = clReleaseProgram;
    Calls.clSetKernelArg = clSetKernelArg;
    return Calls;
  }();
  return Loader;
}

/// All that an adapter is chosen by.
inline DeviceDescription describeDevice(cl_device_id Device) {
  DeviceDescription Result =
      describeDevice(Device, clGetDeviceInfo, clGetPlatformInfo);
  if (Result.isPoclOnCPU())
    Result.Sample = std::async(std::launch::deferred, samplePocl,
                               std::cref(loaderCalls()), Device);
  return Result;
}

} // namespace hb

#endif // HB_OPENCL_HOST_LOADER_H
