//===- Devices.cpp - The devices that the layer adds half to --------------===//

#include "layer/Devices.h"

#include "layer/Settings.h"

#include <map>
#include <mutex>

using namespace llvm;

namespace hb::layer {

constexpr const char *Extension = "cl_khr_fp16";

std::string Device::identity() const {
  return Description.PlatformVersion + "\n" + Description.Name + "\n" +
         Description.DriverVersion;
}

cl_device_id parentOf(cl_device_id Handle) {
  return queryValue<cl_device_id>(Driver.clGetDeviceInfo, Handle,
                                  CL_DEVICE_PARENT_DEVICE);
}

std::vector<cl_device_id> devicesOf(cl_context Context) {
  return queryArray<cl_device_id>(Driver.clGetContextInfo, Context,
                                  CL_CONTEXT_DEVICES);
}

bool hasDevice(cl_context Context, cl_device_id Handle) {
  std::vector<cl_device_id> Members = devicesOf(Context);
  while (Handle && !is_contained(Members, Handle))
    Handle = parentOf(Handle);
  return Handle != nullptr;
}

static Device examine(cl_device_id Handle) {
  Device Result;
  Result.Description =
      describeDevice(Handle, Driver.clGetDeviceInfo, Driver.clGetPlatformInfo);
  Result.Traits = DriverTraits::of(Result.Description);
  const std::string &Name = Result.Description.Name;
  if (Result.Description.hasExtension(Extension) && !isForced()) {
    report(Name + " has its own cl_khr_fp16");
  } else if (auto Way = Route::choose(Result.Description,
                                      {.TargetName = chosenTarget()})) {
    report("adding cl_khr_fp16 to " + Name + " with " + (*Way)->target().Name +
           ", through " + (*Way)->method());
    Result.Way = std::move(*Way);
  } else {
    Result.Obstacle = "cannot add cl_khr_fp16: " + toString(Way.takeError());
    report(Result.Obstacle);
  }
  return Result;
}

static std::mutex Mutex;
static auto *const Devices = new std::map<cl_device_id, Device>;

void forgetDevices() {
  std::scoped_lock Lock(Mutex);
  Devices->clear();
}

const Device &deviceFor(cl_device_id Handle) {
  // Only root devices live for ever, so only their handles make sound keys.
  while (cl_device_id Parent = parentOf(Handle))
    Handle = Parent;

  std::scoped_lock Lock(Mutex);
  auto Found = Devices->find(Handle);
  if (Found == Devices->end())
    Found = Devices->emplace(Handle, examine(Handle)).first;
  return Found->second;
}

static cl_int replyWithExtensions(cl_device_id Handle, Reply Out) {
  std::string List =
      queryString(Driver.clGetDeviceInfo, Handle, CL_DEVICE_EXTENSIONS);
  return Out.string((StringRef(List).rtrim() + " " + Extension).str());
}

static cl_int replyWithVersionedExtensions(cl_device_id Handle, Reply Out) {
  auto List = queryArray<cl_name_version>(Driver.clGetDeviceInfo, Handle,
                                          CL_DEVICE_EXTENSIONS_WITH_VERSION);
  // Before OpenCL 3.0 there is no such query.
  if (List.empty())
    return CL_INVALID_VALUE;
  List.push_back({CL_MAKE_VERSION(1, 0, 0), "cl_khr_fp16"});
  return Out.array(List);
}

static bool isAboutHalf(cl_device_info Name) {
  return Name == CL_DEVICE_EXTENSIONS ||
         Name == CL_DEVICE_EXTENSIONS_WITH_VERSION ||
         Name == CL_DEVICE_HALF_FP_CONFIG ||
         Name == CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF ||
         Name == CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF;
}

cl_int getDeviceInfo(cl_device_id Handle, cl_device_info Name, size_t Capacity,
                     void *Buffer, size_t *SizeOut) {
  if (!Handle || !isAboutHalf(Name) || !deviceFor(Handle).Way ||
      deviceFor(Handle).Description.hasExtension(Extension))
    return Driver.clGetDeviceInfo(Handle, Name, Capacity, Buffer, SizeOut);

  Reply Out{Capacity, Buffer, SizeOut};
  switch (Name) {
  case CL_DEVICE_EXTENSIONS:
    return replyWithExtensions(Handle, Out);
  case CL_DEVICE_EXTENSIONS_WITH_VERSION:
    return replyWithVersionedExtensions(Handle, Out);
  case CL_DEVICE_HALF_FP_CONFIG:
    // fma is always fused. The flag tells programs that the hardware does it.
    return Out.value<cl_device_fp_config>(
        CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST |
        (deviceFor(Handle).Traits.HasHalfFMA ? CL_FP_FMA : 0));
  default:
    // A CPU computes in float lanes; a GPU packs two halves into a register.
    return Out.value<cl_uint>(
        std::max(2U, queryValue<cl_uint>(Driver.clGetDeviceInfo, Handle,
                                         CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)));
  }
}

} // namespace hb::layer
