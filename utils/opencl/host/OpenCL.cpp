//===- OpenCL.cpp - Choosing a device and building programs for it --------===//

#include "opencl/host/OpenCL.h"

#include "opencl/host/Loader.h"

using llvm::Expected;
using llvm::StringRef;

namespace hb {

std::string OpenCLDevice::title() const {
  const std::string &Driver = Description.DriverVersion;
  if (StringRef(Description.PlatformVersion).contains("PoCL"))
    return Description.Name + ", PoCL " + Driver;
  return Description.Name + ", driver " + Driver;
}

std::vector<OpenCLDevice> openCLDevices() {
  // Having no platform, or a platform with no device, is no error here.
  cl_uint Count = 0;
  if (clGetPlatformIDs(0, nullptr, &Count) != CL_SUCCESS || Count == 0)
    return {};
  std::vector<cl::Platform> Platforms;
  cl::Platform::get(&Platforms);

  std::vector<OpenCLDevice> Result;
  for (const cl::Platform &Platform : Platforms) {
    if (clGetDeviceIDs(Platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &Count) !=
        CL_SUCCESS)
      continue;
    std::vector<cl::Device> Devices;
    Platform.getDevices(CL_DEVICE_TYPE_ALL, &Devices);
    for (const cl::Device &Device : Devices)
      Result.push_back({Device, describeDevice(Device())});
  }
  return Result;
}

Expected<OpenCLDevice> findOpenCLDevice(StringRef Choice) {
  const std::vector<OpenCLDevice> Devices = openCLDevices();
  if (Devices.empty())
    return makeError("there is no OpenCL device; for one that runs on the "
                     "processor, install the package pocl-opencl-icd");
  size_t Index = 0;
  const bool IsIndex = !Choice.getAsInteger(10, Index);
  std::string Listing;
  for (size_t I = 0; I < Devices.size(); ++I) {
    const std::string Title = Devices[I].title();
    if (IsIndex ? I == Index : StringRef(Title).contains_insensitive(Choice))
      return Devices[I];
    Listing += "\n  " + std::to_string(I) + ": " + Title;
  }
  return makeError("no OpenCL device matches '" + Choice +
                   "'; the devices are:" + Listing);
}

Expected<cl::Program> loadExecutable(const cl::Context &Context,
                                     const Artifact &Executable) {
  if (Executable.IsBuiltExact)
    return cl::Program(Executable.Built.get(), /*retainObject=*/true);
  const Attempt Loaded = connectTo(Context).load(
      Executable.Binary, Executable.LoadOptions, Executable.IsSPIRV);
  if (Loaded.Error != CL_SUCCESS)
    return makeError("the driver could not build the program\n" +
                     Loaded.failure().Log);
  return cl::Program(Loaded.Program.get(), /*retainObject=*/true);
}

Connection connectTo(const cl::Context &Context) {
  return {loaderCalls(), Context(),
          Context.getInfo<CL_CONTEXT_DEVICES>().front()()};
}

Expected<Artifact> compileWithLibrary(const cl::Context &Context,
                                      const Adapter &Way, const Unit &Input) {
  BuildOutcome Built = Way.compile(connectTo(Context), Input, Goal::Executable);
  if (Built.failed())
    return makeError(StringRef(Built.Log).rtrim());
  return std::move(Built.Result);
}

Expected<cl::Program> buildWithLibrary(const cl::Context &Context,
                                       const Adapter &Way, const Unit &Input) {
  Expected<Artifact> Executable = compileWithLibrary(Context, Way, Input);
  if (!Executable)
    return Executable.takeError();
  return loadExecutable(Context, *Executable);
}

Expected<cl::Program> buildWithClang(const cl::Context &Context,
                                     const ClangAdapter &Way,
                                     const std::string &Text) {
  Expected<Artifact> Executable = Way.build(Text);
  if (!Executable)
    return Executable.takeError();
  return loadExecutable(Context, *Executable);
}

} // namespace hb
