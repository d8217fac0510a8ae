//===- OpenCL.cpp - Choosing a device and building programs for it --------===//

#include "opencl/OpenCL.h"

#include "toolchain/DeviceQuery.h"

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
      Result.push_back({Device, describeDevice(Device(), clGetDeviceInfo,
                                               clGetPlatformInfo)});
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

Expected<cl::Program> buildWithLibrary(const cl::Context &Context,
                                       const Route &Way,
                                       const std::string &Text) {
  Expected<Compiled> IR = Way.Tools.compile(Source::text(Text), OutputKind::IR);
  if (!IR)
    return IR.takeError();
  return buildFromIR(Context, Way, std::move(IR->Bytes));
}

Expected<cl::Program> buildFromIR(const cl::Context &Context, const Route &Way,
                                  std::string IR) {
  std::string Bytes;
  if (llvm::Error Failure = Way.lower(std::move(IR)).moveInto(Bytes))
    return Failure;
  return catchOpenCL([&]() -> Expected<cl::Program> {
    const cl::Program Program =
        Way.Form == OutputKind::SPIRV
            ? cl::Program(Context, std::vector(Bytes.begin(), Bytes.end()))
            : cl::Program(Context, Context.getInfo<CL_CONTEXT_DEVICES>(),
                          cl::Program::Binaries{{Bytes.begin(), Bytes.end()}});
    Program.build();
    return Program;
  });
}

} // namespace hb
