//===- EntryPoints.h - The calls that the layer intercepts ----------------===//
//
// Each has the signature of its namesake in OpenCL.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_LAYER_ENTRYPOINTS_H
#define HB_OPENCL_LAYER_ENTRYPOINTS_H

#include <CL/cl.h>

namespace hb::layer {

using BuildCallback = void(CL_CALLBACK *)(cl_program, void *);

/// Whether a list of devices and a callback are as every build call wants them.
inline bool areValid(cl_uint NumDevices, const cl_device_id *Devices,
                     BuildCallback Notify, const void *UserData) {
  return (NumDevices == 0) == (Devices == nullptr) && (Notify || !UserData);
}

// DeviceInfo.cpp
decltype(clGetDeviceInfo) getDeviceInfo;

// ProgramObjects.cpp
decltype(clCreateProgramWithSource) createProgramWithSource;
decltype(clCreateProgramWithBinary) createProgramWithBinary;
decltype(clRetainProgram) retainProgram;
decltype(clReleaseProgram) releaseProgram;
decltype(clGetProgramInfo) getProgramInfo;
decltype(clGetProgramBuildInfo) getProgramBuildInfo;

// IL.cpp
decltype(clCreateProgramWithIL) createProgramWithIL;
decltype(clSetProgramSpecializationConstant) setProgramSpecializationConstant;
/// Whether clCreateProgramWithILKHR must be ours too.
bool servesIL(cl_platform_id Platform);

// Build.cpp and Link.cpp
decltype(clBuildProgram) buildProgram;
decltype(clCompileProgram) compileProgram;
decltype(clLinkProgram) linkProgram;

// Kernels.cpp
decltype(clCreateKernel) createKernel;
decltype(clCreateKernelsInProgram) createKernelsInProgram;
decltype(clCloneKernel) cloneKernel;
decltype(clRetainKernel) retainKernel;
decltype(clReleaseKernel) releaseKernel;
decltype(clGetKernelInfo) getKernelInfo;
decltype(clGetKernelArgInfo) getKernelArgInfo;

// Launches.cpp
decltype(clSetKernelArg) setKernelArg;
decltype(clSetKernelArgSVMPointer) setKernelArgSVMPointer;
decltype(clSetKernelExecInfo) setKernelExecInfo;
decltype(clEnqueueNDRangeKernel) enqueueNDRangeKernel;
/// For the extensions that set an argument to an address, as \p DriverCall
/// does.
using AddressSetter = decltype(&clSetKernelArgSVMPointer);
cl_int setKernelArgAddress(AddressSetter DriverCall, cl_kernel Handle,
                           cl_uint Index, const void *Address);

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_ENTRYPOINTS_H
