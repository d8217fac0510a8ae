//===- Program.cpp - The layer's record of a program ----------------------===//

#include "opencl/layer/Program.h"

#include "opencl/adapters/BuildLock.h"
#include "opencl/source/Options.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::layer {

void Slot::record(BuildOutcome Result, std::optional<std::string> UsedOptions) {
  Last = std::move(Result);
  Status = Last.failed() ? CL_BUILD_ERROR : CL_BUILD_SUCCESS;
  Options = std::move(UsedOptions);
}

Program::Program(cl_program Proxy, Origin From, ArrayRef<cl_device_id> Devices)
    : Proxy(Proxy), Context(queryValue<cl_context>(Driver.clGetProgramInfo,
                                                   Proxy, CL_PROGRAM_CONTEXT)),
      From(From) {
  for (cl_device_id Handle : Devices)
    Slots.push_back({Handle});
}

Program::~Program() {
  if (Backing)
    Driver.clReleaseProgram(Backing);
}

bool Program::isOurs() const {
  return any_of(Slots, std::mem_fn(&Slot::isOurs));
}

Slot *Program::slotFor(cl_device_id Handle) {
  for (; Handle; Handle = parentOf(Handle))
    for (Slot &Candidate : Slots)
      if (Candidate.Handle == Handle)
        return &Candidate;
  return nullptr;
}

cl_program createEmptyProxy(cl_context Context, cl_int *ErrorOut) {
  // Drivers refuse a source of no length.
  const char *Source = "\n";
  return Driver.clCreateProgramWithSource(Context, 1, &Source, nullptr,
                                          ErrorOut);
}

std::string Program::proxyBinary(const Slot &S) const {
  return Connection{Driver, Context, S.Handle}.binaryOf(Proxy, LastForwarded);
}

namespace {

/// Gathers one binary for each device, and has the driver load them.
class Loader {
public:
  explicit Loader(cl_context Context) : Context(Context) {}

  void add(cl_device_id Handle, Artifact Executable,
           std::optional<std::string> Given) {
    // The driver knows only its own options, and needs few of them by now.
    if (Given && !Executable.IsNative)
      Given = BuildOptions(*Given).forLoading();
    if (!Executable.LoadOptions.empty())
      Given = Given.value_or("") + " " + Executable.LoadOptions;
    if (!Options)
      Options = std::move(Given);
    Devices.push_back(Handle);
    Executables.push_back(std::move(Executable));
  }

  /// Whether it was the options that the driver refused.
  bool HasInvalidOptions = false;

  bool empty() const { return Devices.empty(); }

  /// Returns a built program, or null with the reason in \p Log.
  cl_program load(std::string &Log);

private:
  cl_program build(cl_program Handle, ArrayRef<cl_device_id> For,
                   std::string &Log);
  cl_program loadSPIRV(const std::string &Module, ArrayRef<cl_device_id> For,
                       std::string &Log);

  cl_context Context;
  std::vector<cl_device_id> Devices;
  std::vector<Artifact> Executables;
  std::optional<std::string> Options;
  /// The result of the last call that created a program.
  cl_int Created = CL_SUCCESS;
};

} // namespace

cl_program Loader::build(cl_program Handle, ArrayRef<cl_device_id> For,
                         std::string &Log) {
  cl_int Error =
      Handle ? Driver.clBuildProgram(Handle, For.size(), For.data(),
                                     Options ? Options->c_str() : nullptr,
                                     nullptr, nullptr)
             : Created;
  if (Error == CL_SUCCESS)
    return Handle;
  HasInvalidOptions = Error == CL_INVALID_BUILD_OPTIONS;
  if (Handle) {
    for (cl_device_id DeviceHandle : For)
      Log += queryString(Driver.clGetProgramBuildInfo, Handle, DeviceHandle,
                         CL_PROGRAM_BUILD_LOG);
    Driver.clReleaseProgram(Handle);
  }
  if (Log.empty())
    Log = "half-builtins: error: the driver refused the compiled program (" +
          std::to_string(Error) + ")\n";
  return nullptr;
}

cl_program Loader::loadSPIRV(const std::string &Module,
                             ArrayRef<cl_device_id> For, std::string &Log) {
  return build(Driver.clCreateProgramWithIL(Context, Module.data(),
                                            Module.size(), &Created),
               For, Log);
}

cl_program Loader::load(std::string &Log) {
  if (Executables.front().IsBuiltExact && devicesOf(Context).size() == 1) {
    Driver.clRetainProgram(Executables.front().Built.get());
    return Executables.front().Built.get();
  }
  const std::string &First = Executables.front().Binary;
  const BuildLock Lock(First);
  if (all_of(Executables,
             [&](const Artifact &A) { return A.IsSPIRV && A.Binary == First; }))
    return loadSPIRV(First, Devices, Log);

  std::vector<size_t> Sizes;
  std::vector<const unsigned char *> Pointers;
  for (auto [Handle, Executable] : zip(Devices, Executables)) {
    // A program has one module of SPIR-V, but a binary for each device.
    if (Executable.IsSPIRV) {
      cl_program Alone = loadSPIRV(Executable.Binary, Handle, Log);
      if (!Alone)
        return nullptr;
      Executable.Binary = Connection{Driver, Context, Handle}.binaryOf(Alone);
      Driver.clReleaseProgram(Alone);
    }
    Sizes.push_back(Executable.Binary.size());
    Pointers.push_back(StringRef(Executable.Binary).bytes_begin());
  }
  return build(Driver.clCreateProgramWithBinary(
                   Context, Devices.size(), Devices.data(), Sizes.data(),
                   Pointers.data(), nullptr, &Created),
               Devices, Log);
}

void Program::reloadBacking() {
  if (Backing)
    Driver.clReleaseProgram(std::exchange(Backing, nullptr));
  for (Slot &S : Slots)
    S.Twins =
        S.isOurs() && S.hasExecutable()
            ? twinsOf(Context, S.Handle, S.Last.Result,
                      S.Last.Result.IsNative
                          ? S.Options.value_or("")
                          : BuildOptions(S.Options.value_or("")).forLoading())
            : nullptr;
  if (!isOurs())
    return;

  // A kernel spans all of a program's devices, so the backing program also
  // takes the binaries of those that the driver compiled for.
  Loader Binaries(Context);
  for (const Slot &S : Slots) {
    if (S.isOurs()) {
      if (S.hasExecutable())
        Binaries.add(S.Handle, S.Last.Result, S.Options);
    } else if (queryValue<cl_program_binary_type>(Driver.clGetProgramBuildInfo,
                                                  Proxy, S.Handle,
                                                  CL_PROGRAM_BINARY_TYPE) ==
               CL_PROGRAM_BINARY_TYPE_EXECUTABLE) {
      if (std::string Binary = proxyBinary(S); !Binary.empty())
        Binaries.add(S.Handle, {.Binary = std::move(Binary)}, {});
    }
  }
  if (Binaries.empty())
    return;

  std::string Log;
  Backing = Binaries.load(Log);
  if (Backing)
    return;
  for (Slot &S : Slots)
    if (S.isOurs() && S.hasExecutable()) {
      S.Status = CL_BUILD_ERROR;
      S.Last.Log += Log;
      S.Last.HasInvalidOptions = Binaries.HasInvalidOptions;
      if (From != Origin::Binary)
        S.Last.Result = {};
    }
}

} // namespace hb::layer
