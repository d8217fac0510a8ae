//===- Devices.cpp - The devices that the layer adds half to --------------===//

#include "opencl/layer/Devices.h"

#include "opencl/adapters/pocl/PoclAdapter.h"
#include "opencl/layer/Cache.h"
#include "opencl/layer/Settings.h"
#include "opencl/source/Options.h"
#include "support/Installation.h"

#include <map>
#include <mutex>

using namespace llvm;

namespace hb::layer {

constexpr const char *Extension = "cl_khr_fp16";

std::string Device::identity() const {
  return Description.PlatformVersion + "\n" + Description.Name + "\n" +
         Description.DriverVersion;
}

bool Device::addsHalf() const {
  return Way && !Description.hasExtension(Extension);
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

/// A program without half should not wait for a compiler at every start.
static std::string cachedSample(cl_device_id Handle, const Device &For) {
  const std::string Key =
      digest(encode(For.identity(), For.Description.Version, extraOptions()));
  const Cache Store(cacheDirectory());
  if (std::optional<std::string> Known = Store.load<std::string>(Key))
    return *Known;
  const std::string Sample = samplePocl(Driver, Handle);
  if (!Sample.empty())
    Store.store(Key, Sample);
  return Sample;
}

static Device examine(cl_device_id Handle) {
  Device Result;
  Result.Description =
      describeDevice(Handle, Driver.clGetDeviceInfo, Driver.clGetPlatformInfo);
  if (Result.Description.isPoclOnCPU())
    Result.Description.Sample =
        std::async(std::launch::deferred, cachedSample, Handle, Result);
  Result.Traits = DriverTraits::of(Result.Description);
  const std::string &Name = Result.Description.Name;
  const bool HasHalf = Result.Description.hasExtension(Extension);
  if (HasHalf && keepsNativeHalf()) {
    report(Name + " has its own cl_khr_fp16");
  } else if (auto Way = Adapter::choose(Result.Description,
                                        {.TargetName = chosenTarget()})) {
    report(
        (HasHalf ? "replacing the cl_khr_fp16 of " : "adding cl_khr_fp16 to ") +
        Name + " with " + (*Way)->target().Name + ", through " +
        (*Way)->method());
    Result.Way = std::move(*Way);
    Result.AddsIL = Result.Description.ILVersions.empty() &&
                    !errorToBool(findTool("llvm-spirv").takeError()) &&
                    !errorToBool(findTool("clang").takeError());
  } else if (HasHalf) {
    // Its programs run, so no log would tell that the results are not ours.
    warn(Name + " keeps its own cl_khr_fp16: " + toString(Way.takeError()));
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

} // namespace hb::layer
