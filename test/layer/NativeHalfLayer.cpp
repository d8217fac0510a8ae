//===- NativeHalfLayer.cpp - Stand-in for devices that have half ----------===//
//
// A layer for tests, loaded below the real one. It makes every device after a
// platform's first two claim cl_khr_fp16, though the driver cannot compile it.
// It also gives PoCL the version strings of another release and another triple,
// which must make no difference.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/Driver.h"

#include <CL/cl_layer.h>

using namespace hb;
using hb::layer::Driver;
using hb::layer::Reply;

static bool claimsHalf(cl_device_id Device) {
  cl_device_id First[2] = {};
  Driver.clGetDeviceIDs(queryValue<cl_platform_id>(Driver.clGetDeviceInfo,
                                                   Device, CL_DEVICE_PLATFORM),
                        CL_DEVICE_TYPE_ALL, 2, First, nullptr);
  return Device != First[0] && Device != First[1] &&
         !queryValue<cl_device_id>(Driver.clGetDeviceInfo, Device,
                                   CL_DEVICE_PARENT_DEVICE);
}

static cl_int getDeviceInfo(cl_device_id Device, cl_device_info Name,
                            size_t Capacity, void *Buffer, size_t *SizeOut) {
  if (Name == CL_DEVICE_VERSION &&
      llvm::StringRef(queryString(Driver.clGetDeviceInfo, Device, Name))
          .contains("PoCL"))
    return Reply{Capacity, Buffer, SizeOut}.string(
        "OpenCL 3.0 PoCL HSTR: cpu-x86_64-suse-linux-(null)");
  if (Name != CL_DEVICE_EXTENSIONS || !claimsHalf(Device))
    return Driver.clGetDeviceInfo(Device, Name, Capacity, Buffer, SizeOut);
  return Reply{Capacity, Buffer, SizeOut}.string(
      "cl_khr_fp16 " + queryString(Driver.clGetDeviceInfo, Device, Name));
}

static cl_int getPlatformInfo(cl_platform_id Platform, cl_platform_info Name,
                              size_t Capacity, void *Buffer, size_t *SizeOut) {
  if (Name == CL_PLATFORM_VERSION &&
      llvm::StringRef(queryString(Driver.clGetPlatformInfo, Platform, Name))
          .contains("PoCL"))
    return Reply{Capacity, Buffer, SizeOut}.string(
        "OpenCL 3.0 PoCL 8.0-pre main-0-g0000000  Linux, Release, LLVM 99.0.0");
  return Driver.clGetPlatformInfo(Platform, Name, Capacity, Buffer, SizeOut);
}

cl_int clGetLayerInfo(cl_layer_info Name, size_t Capacity, void *Buffer,
                      size_t *SizeOut) {
  if (Name != CL_LAYER_API_VERSION)
    return CL_INVALID_VALUE;
  return Reply{Capacity, Buffer, SizeOut}.value<cl_layer_api_version>(
      CL_LAYER_API_VERSION_100);
}

cl_int clInitLayer(cl_uint NumEntries, const cl_icd_dispatch *Next,
                   cl_uint *NumEntriesOut,
                   const cl_icd_dispatch **DispatchOut) {
  static cl_icd_dispatch Ours = Driver = *Next;
  Ours.clGetDeviceInfo = getDeviceInfo;
  Ours.clGetPlatformInfo = getPlatformInfo;
  *DispatchOut = &Ours;
  *NumEntriesOut = NumEntries;
  return CL_SUCCESS;
}
