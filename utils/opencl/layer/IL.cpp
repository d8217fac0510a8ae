//===- IL.cpp - Programs that come as SPIR-V ------------------------------===//
//
// A module is the layer's on a device that takes no SPIR-V, and on any other
// that the layer serves if it uses half. The proxy is the driver's own program
// from IL only if some device is left to the driver.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/EntryPoints.h"
#include "opencl/layer/Program.h"
#include "opencl/layer/Settings.h"
#include "opencl/source/DependencyScan.h"
#include "support/Error.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::layer {

cl_program createProgramWithIL(cl_context Context, const void *IL,
                               size_t Length, cl_int *ErrorOut) {
  const std::vector<cl_device_id> Devices = devicesOf(Context);
  if (none_of(Devices, [](cl_device_id D) { return bool(deviceFor(D).Way); }))
    return Driver.clCreateProgramWithIL(Context, IL, Length, ErrorOut);
  if (none_of(Devices, [](cl_device_id D) {
        return deviceFor(D).AddsIL ||
               !deviceFor(D).Description.ILVersions.empty();
      }))
    return finish(ErrorOut, CL_INVALID_OPERATION);
  if (!IL)
    return finish(ErrorOut, CL_INVALID_VALUE);
  Expected<SPIRVModule> Module =
      Length > SourceLimit
          ? makeError("the module is larger than the limit of " +
                      Twine(SourceLimit >> 20) + " MiB")
          : SPIRVModule::read({static_cast<const char *>(IL), Length});
  if (!Module) {
    // There is no program yet to have a log.
    complain(toString(Module.takeError()));
    return finish(ErrorOut, CL_INVALID_VALUE);
  }

  auto IsOurs = [&](cl_device_id D) { return deviceFor(D).takes(*Module); };
  const bool NeedsDriver = !all_of(Devices, IsOurs);
  cl_program Proxy =
      NeedsDriver ? Driver.clCreateProgramWithIL(Context, IL, Length, ErrorOut)
                  : createEmptyProxy(Context, ErrorOut);
  if (!Proxy)
    return nullptr;
  auto P = std::make_shared<Program>(Proxy, Origin::IL, Devices);
  for (Slot &S : P->Slots)
    S.Last.UsesHalf = IsOurs(S.Handle);
  P->IL = {
      {static_cast<const char *>(IL), Length}, std::move(*Module), NeedsDriver};
  programs().add(Proxy, std::move(P));
  return Proxy;
}

cl_int setProgramSpecializationConstant(cl_program Handle, cl_uint ID,
                                        size_t Size, const void *Value) {
  std::shared_ptr<Program> P = programs().find(Handle);
  if (!P || !P->IL)
    return Driver.clSetProgramSpecializationConstant(Handle, ID, Size, Value);
  if (P->IL->IsInProxy)
    if (cl_int Error =
            Driver.clSetProgramSpecializationConstant(Handle, ID, Size, Value))
      return Error;

  std::scoped_lock Lock(P->Mutex);
  SPIRVModule &Module = P->IL->Specialized;
  if (Module.sizeOfConstant(ID) == 0)
    return CL_INVALID_SPEC_ID;
  if (!Value || Size != Module.sizeOfConstant(ID))
    return CL_INVALID_VALUE;
  Module.specialize(ID, {static_cast<const char *>(Value), Size});
  return CL_SUCCESS;
}

bool servesIL(cl_platform_id Platform) {
  cl_uint Count = 0;
  Driver.clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &Count);
  std::vector<cl_device_id> Devices(Count);
  Driver.clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, Count, Devices.data(),
                        nullptr);
  return any_of(Devices,
                [](cl_device_id D) { return deviceFor(D).takesSomeIL(); });
}

} // namespace hb::layer
