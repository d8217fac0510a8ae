//===- Drivers.cpp - The OpenCL drivers for this processor ----------------===//

#include "bench/Drivers.h"

#include "bench/Timing.h"
#include "support/Installation.h"

#include <sched.h>

using llvm::Error;

namespace hb::bench {

/// The CPU device of the platform whose name contains \p Part.
static std::optional<OpenCLDevice> findDevice(llvm::StringRef Part) {
  for (const OpenCLDevice &Device : openCLDevices()) {
    cl::Platform Platform(Device.Handle.getInfo<CL_DEVICE_PLATFORM>());
    if (llvm::StringRef(Platform.getInfo<CL_PLATFORM_NAME>()).contains(Part) &&
        Device.Handle.getInfo<CL_DEVICE_TYPE>() == CL_DEVICE_TYPE_CPU)
      return Device;
  }
  return std::nullopt;
}

static Error
findAndMeasure(Table &T, llvm::function_ref<Error(const Drivers &)> Measure) {
  const std::optional<OpenCLDevice> PoCL =
      findDevice("Portable Computing Language");
  if (!PoCL) {
    T.Skipped = "PoCL is not installed";
    return Error::success();
  }
  auto Way =
      Adapter::choose(PoCL->Description,
                      {.TargetName = environmentValue("HALF_BUILTINS_TARGET")});
  if (!Way) {
    T.Skipped = llvm::toString(Way.takeError());
    return Error::success();
  }
  const Drivers Found{*PoCL, *Way, findDevice("Intel")};
  for (Contestant &Entrant : T.Contestants)
    if (Entrant.Name == Ours)
      Entrant.Note +=
          ", " + (*Way)->target().Name + " through " + (*Way)->method();
    else if (Entrant.Name != "Intel")
      Entrant.Note += ", on PoCL " + PoCL->Description.DriverVersion + " for " +
                      DriverTraits::of(PoCL->Description).Bitcode.Processor;
    else if (Found.Intel)
      Entrant.Note += ", release " + Found.Intel->Description.DriverVersion;
    else
      Entrant = {Entrant.Name, Entrant.Note + " is not installed", true};
  return Measure(Found);
}

Error withDrivers(Table &T,
                  llvm::function_ref<Error(const Drivers &)> Measure) {
  T.Hardware = describeProcessor() + ", one core";

  // The drivers' threads inherit this confinement.
  cpu_set_t All;
  cpu_set_t One = {};
  CPU_SET(sched_getcpu(), &One);
  if (sched_getaffinity(0, sizeof(All), &All) != 0 ||
      sched_setaffinity(0, sizeof(One), &One) != 0)
    return makeError("cannot confine the OpenCL drivers to one core");
  // PoCL 3 knows the first name, and PoCL 7 the second.
  for (const char *Name : {"POCL_MAX_PTHREAD_COUNT", "POCL_CPU_MAX_CU_COUNT"})
    setenv(Name, "1", /*replace=*/1);
  Error Result = catchOpenCL([&] { return findAndMeasure(T, Measure); });
  sched_setaffinity(0, sizeof(All), &All);
  return Result;
}

} // namespace hb::bench
