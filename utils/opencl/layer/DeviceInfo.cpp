//===- DeviceInfo.cpp - What a device says once the layer serves it -------===//

#include "opencl/layer/Devices.h"
#include "opencl/layer/EntryPoints.h"

#include <optional>

using namespace llvm;

namespace hb::layer {

/// The latest minor release of SPIR-V 1 that every llvm-spirv reads.
constexpr unsigned LatestSPIRV = 4;
/// CL_DEVICE_SPIRV_CAPABILITIES_KHR, which older headers lack.
constexpr cl_device_info SPIRVCapabilities = 0x12BB;

static std::vector<cl_name_version> addedExtensions(const Device &For) {
  std::vector<cl_name_version> List;
  if (For.AddsIL)
    List.push_back({CL_MAKE_VERSION(1, 0, 0), "cl_khr_il_program"});
  if (For.addsHalf())
    List.push_back({CL_MAKE_VERSION(1, 0, 0), "cl_khr_fp16"});
  return List;
}

static std::optional<cl_int>
answerAboutExtensions(cl_device_id Handle, cl_device_info Name, Reply Out) {
  const std::vector<cl_name_version> Added = addedExtensions(deviceFor(Handle));
  if (Added.empty())
    return std::nullopt;
  if (Name == CL_DEVICE_EXTENSIONS) {
    std::string List =
        StringRef(queryString(Driver.clGetDeviceInfo, Handle, Name))
            .rtrim()
            .str();
    for (const cl_name_version &Extension : Added)
      List += std::string(" ") + Extension.name;
    return Out.string(List);
  }
  auto List = queryArray<cl_name_version>(Driver.clGetDeviceInfo, Handle, Name);
  // Before OpenCL 3.0 there is no such query.
  if (List.empty())
    return std::nullopt;
  append_range(List, Added);
  return Out.array(List);
}

static std::optional<cl_int> answerAboutIL(cl_device_id Handle,
                                           cl_device_info Name, Reply Out) {
  if (!deviceFor(Handle).AddsIL)
    return std::nullopt;
  std::string Text;
  std::vector<cl_name_version> List;
  for (unsigned Minor = 0; Minor <= LatestSPIRV; ++Minor) {
    Text += (Minor ? " SPIR-V_1." : "SPIR-V_1.") + std::to_string(Minor);
    List.push_back({CL_MAKE_VERSION(1, Minor, 0), "SPIR-V"});
  }
  return Name == CL_DEVICE_IL_VERSION ? Out.string(Text) : Out.array(List);
}

static std::optional<cl_int> answerAboutCapabilities(cl_device_id Handle,
                                                     Reply Out) {
  constexpr cl_uint Float16 = 9;
  auto List =
      queryArray<cl_uint>(Driver.clGetDeviceInfo, Handle, SPIRVCapabilities);
  if (!deviceFor(Handle).Way || List.empty() || is_contained(List, Float16))
    return std::nullopt;
  List.push_back(Float16);
  return Out.array(List);
}

static std::optional<cl_int> answerAboutHalf(cl_device_id Handle,
                                             cl_device_info Name, Reply Out) {
  if (!deviceFor(Handle).addsHalf())
    return std::nullopt;
  // fma is always fused. The flag tells programs that the hardware does it.
  if (Name == CL_DEVICE_HALF_FP_CONFIG)
    return Out.value<cl_device_fp_config>(
        CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST |
        (deviceFor(Handle).Traits.HasHalfFMA ? CL_FP_FMA : 0));
  // A CPU computes in float lanes; a GPU packs two halves into a register.
  return Out.value<cl_uint>(
      std::max(2U, queryValue<cl_uint>(Driver.clGetDeviceInfo, Handle,
                                       CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)));
}

/// Null if the driver's answer is right.
static std::optional<cl_int> answer(cl_device_id Handle, cl_device_info Name,
                                    Reply Out) {
  switch (Name) {
  case CL_DEVICE_EXTENSIONS:
  case CL_DEVICE_EXTENSIONS_WITH_VERSION:
    return answerAboutExtensions(Handle, Name, Out);
  case CL_DEVICE_IL_VERSION:
  case CL_DEVICE_ILS_WITH_VERSION:
    return answerAboutIL(Handle, Name, Out);
  case SPIRVCapabilities:
    return answerAboutCapabilities(Handle, Out);
  case CL_DEVICE_HALF_FP_CONFIG:
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF:
    return answerAboutHalf(Handle, Name, Out);
  default:
    return std::nullopt;
  }
}

cl_int getDeviceInfo(cl_device_id Handle, cl_device_info Name, size_t Capacity,
                     void *Buffer, size_t *SizeOut) {
  if (Handle)
    if (auto Error = answer(Handle, Name, {Capacity, Buffer, SizeOut}))
      return *Error;
  return Driver.clGetDeviceInfo(Handle, Name, Capacity, Buffer, SizeOut);
}

} // namespace hb::layer
