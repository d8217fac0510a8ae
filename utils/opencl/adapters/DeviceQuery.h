//===- DeviceQuery.h - Describing an OpenCL device ------------------------===//

#ifndef HB_OPENCL_ADAPTERS_DEVICEQUERY_H
#define HB_OPENCL_ADAPTERS_DEVICEQUERY_H

#include "opencl/adapters/Device.h"

#include <CL/cl.h>
#include <CL/cl_ext.h>

#include <vector>

namespace hb {

/// The answer to an OpenCL query, as an array; empty if the query fails.
template <typename T, typename Function, typename... Keys>
std::vector<T> queryArray(Function Query, Keys... Key) {
  size_t Size = 0;
  if (Query(Key..., 0, nullptr, &Size) != CL_SUCCESS)
    return {};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
  std::vector<T> Values(Size / sizeof(T));
  if (Values.empty() ||
      Query(Key..., Size, Values.data(), nullptr) != CL_SUCCESS)
    return {};
  return Values;
}

template <typename T, typename Function, typename... Keys>
T queryValue(Function Query, Keys... Key) {
  std::vector<T> Values = queryArray<T>(Query, Key...);
  return Values.empty() ? T() : Values.front();
}

template <typename Function, typename... Keys>
std::string queryString(Function Query, Keys... Key) {
  std::vector<char> Text = queryArray<char>(Query, Key...);
  Text.push_back('\0');
  return Text.data();
}

/// Pass clGetDeviceInfo and clGetPlatformInfo, or a layer's next entry points.
/// The description has no sample yet.
inline DeviceDescription
describeDevice(cl_device_id Device, decltype(&clGetDeviceInfo) DeviceInfo,
               decltype(&clGetPlatformInfo) PlatformInfo) {
  auto Text = [&](cl_device_info Key) {
    return queryString(DeviceInfo, Device, Key);
  };
  auto Number = [&](cl_device_info Key) {
    return queryValue<cl_uint>(DeviceInfo, Device, Key);
  };
  auto *Platform =
      queryValue<cl_platform_id>(DeviceInfo, Device, CL_DEVICE_PLATFORM);

  DeviceDescription Result{
      .PlatformName = queryString(PlatformInfo, Platform, CL_PLATFORM_NAME),
      .PlatformVersion =
          queryString(PlatformInfo, Platform, CL_PLATFORM_VERSION),
      .Name = Text(CL_DEVICE_NAME),
      .Version = Text(CL_DEVICE_VERSION),
      .DriverVersion = Text(CL_DRIVER_VERSION),
      .Extensions = Text(CL_DEVICE_EXTENSIONS),
      .ILVersions = Text(CL_DEVICE_IL_VERSION),
      .IsCPU = (queryValue<cl_device_type>(DeviceInfo, Device, CL_DEVICE_TYPE) &
                CL_DEVICE_TYPE_CPU) != 0,
      .HasImages = Number(CL_DEVICE_IMAGE_SUPPORT) != 0,
      .IsLittleEndian = Number(CL_DEVICE_ENDIAN_LITTLE) != 0,
      .AddressBits = Number(CL_DEVICE_ADDRESS_BITS)};
  for (const cl_name_version &Feature : queryArray<cl_name_version>(
           DeviceInfo, Device, CL_DEVICE_OPENCL_C_FEATURES))
    Result.Features += std::string(Feature.name) + " ";
  // PoCL's CUDA devices have this extension too, but do not take PTX.
  if (Result.hasExtension("cl_nv_device_attribute_query") &&
      llvm::StringRef(Result.PlatformVersion).contains(" CUDA ") &&
      !llvm::StringRef(Result.PlatformVersion).contains("PoCL"))
    Result.ComputeCapability =
        Number(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) * 10 +
        Number(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
  return Result;
}

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_DEVICEQUERY_H
