//===- OpenCLBackend.cpp - Running probes on an OpenCL device -------------===//

#include "verify/Backend.h"
#include "verify/Case.h"

#include "opencl/OpenCL.h"
#include "toolchain/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

#include <mutex>

using llvm::Error;
using llvm::Expected;

namespace hb {
namespace {

/// Always the same, because PoCL compiles a kernel anew for each size.
constexpr size_t GroupSize = 64;

std::string withKernels(const std::string &Probes) {
  return "#define CELLS_PER_ITEM " + std::to_string(ScratchSize / 32) + R"(
#define KERNEL(name, call)                                                     \
  kernel void name(uint probe, uint items, ARRAYS, local ushort16 *cells) {    \
    size_t i = get_global_id(0);                                               \
    local void *l = cells + get_local_id(0) * CELLS_PER_ITEM;                  \
    if (i < items)                                                             \
      call;                                                                    \
  }
#ifdef OWN_KERNELS
#define PROBE_KERNEL(n, ...) KERNEL(entry##n, probe##n(i, __VA_ARGS__))
#endif
)" + Probes +
         R"(
#ifndef OWN_KERNELS
KERNEL(entry, run_probe(probe, i, i + 1, a, b, c, r, s, g, l))
#endif
)";
}

/// A queue and its buffers, for one thread at a time.
struct Stream {
  cl::CommandQueue Queue;
  /// In the order of ARRAYS.
  std::array<cl::Buffer, 6> Buffers = {};

  const cl::Buffer &buffer(size_t Index, size_t Bytes) {
    cl::Buffer &Buffer = Buffers[Index];
    if (!Buffer() || Buffer.getInfo<CL_MEM_SIZE>() < Bytes)
      Buffer = cl::Buffer(Queue.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_READ_WRITE,
                          std::max<size_t>(Bytes, 1));
    return Buffer;
  }

  void run(const cl::Program &Built, bool HasOwnKernels, const Launch &Work) {
    const Batch &In = Work.Arguments;
    for (size_t I = 0; I < In.Used; ++I)
      Queue.enqueueWriteBuffer(buffer(I, In[I].bytes()), CL_TRUE, 0,
                               In[I].bytes(), In[I].data());

    for (const Launch::Call &Call : Work.Calls) {
      Batch &Out = *Call.Results;
      cl::Kernel Kernel(
          Built, ("entry" + (HasOwnKernels ? std::to_string(Call.Probe) : ""))
                     .c_str());
      for (size_t I = 0; I < 3; ++I)
        Kernel.setArg(2 + I, buffer(I, In[I].bytes()));
      Kernel.setArg(7, buffer(5, Work.ScratchBytes));
      Kernel.setArg(8, cl::Local(GroupSize * ScratchSize));
      Kernel.setArg(0, cl_uint(Call.Probe));
      Kernel.setArg(1, cl_uint(Call.WorkItems));
      for (size_t I = 0; I < 2; ++I)
        Kernel.setArg(5 + I, buffer(3 + I, Out[I].bytes()));
      for (size_t I = 0; I < Out.Used; ++I)
        Queue.enqueueFillBuffer(Buffers[3 + I],
                                cl_uint(Unwritten * 0x01010101U), 0,
                                Out[I].bytes());
      Queue.enqueueNDRangeKernel(Kernel, cl::NullRange,
                                 llvm::alignTo(Call.WorkItems, GroupSize),
                                 GroupSize);
      for (size_t I = 0; I < Out.Used; ++I)
        Queue.enqueueReadBuffer(Buffers[3 + I], CL_TRUE, 0, Out[I].bytes(),
                                Out[I].data());
    }
  }
};

/// Streams are kept, since a GPU is slow to allocate and free buffers.
class StreamPool {
public:
  explicit StreamPool(const cl::Device &Device) : Context(Device) {}

  const cl::Context Context;

  Stream take() {
    const std::scoped_lock Guard(Lock);
    if (Idle.empty())
      return {cl::CommandQueue(Context)};
    Stream Result = std::move(Idle.back());
    Idle.pop_back();
    return Result;
  }

  void giveBack(Stream Used) {
    const std::scoped_lock Guard(Lock);
    Idle.push_back(std::move(Used));
  }

private:
  std::mutex Lock;
  std::vector<Stream> Idle;
};

class OpenCLProgram : public Program {
public:
  OpenCLProgram(std::shared_ptr<StreamPool> Streams, cl::Program Built,
                bool HasOwnKernels)
      : Streams(std::move(Streams)), Built(std::move(Built)),
        HasOwnKernels(HasOwnKernels) {}

  Error run(const Launch &Work) const override {
    return catchOpenCL([&]() -> Error {
      Stream Own = Streams->take();
      Own.run(Built, HasOwnKernels, Work);
      Streams->giveBack(std::move(Own));
      return Error::success();
    });
  }

private:
  std::shared_ptr<StreamPool> Streams;
  cl::Program Built;
  bool HasOwnKernels;
};

/// Those of clang's \p Flags that OpenCL has, as it spells them.
std::string buildOptions(const Arguments &Flags) {
  Arguments Options;
  for (const std::string &Flag : Flags)
    if (Flag == "-O0")
      Options.emplace_back("-cl-opt-disable");
    else if (Flag.starts_with("-cl-") || Flag == OwnKernels)
      Options.push_back(Flag);
  return llvm::join(Options, " ");
}

class OpenCLBackend : public Backend {
public:
  std::shared_ptr<StreamPool> Streams;
  /// Absent for the driver's own builtins.
  std::shared_ptr<Route> Way;

  Expected<std::unique_ptr<Program>>
  build(const std::string &Probes, const Arguments &Flags) const override {
    Expected<cl::Program> Built = compile(withKernels(Probes), Flags);
    if (!Built)
      return Built.takeError();
    return std::make_unique<OpenCLProgram>(
        Streams, std::move(*Built), llvm::is_contained(Flags, OwnKernels));
  }

private:
  Expected<cl::Program> compile(const std::string &Text,
                                const Arguments &Flags) const {
    if (Way && Way->isNative())
      return buildWithLibrary(Streams->Context, *Way,
                              {Text, buildOptions(Flags)});
    if (Way) {
      ClangRoute Flagged = static_cast<const ClangRoute &>(*Way);
      llvm::append_range(Flagged.Tools.Flags, Flags);
      return buildWithClang(Streams->Context, Flagged, Text);
    }
    return catchOpenCL([&]() -> Expected<cl::Program> {
      const cl::Program Built(Streams->Context, Text);
      Built.build(llvm::join(Flags, " ").c_str());
      return Built;
    });
  }
};

Expected<std::shared_ptr<Route>> routeTo(const OpenCLDevice &Device,
                                         const DeviceChoice &Choice) {
  auto Way =
      Route::choose(Device.Description, {Choice.Target, Choice.ForceSPIRV});
  if (!Way)
    return Way;
  if (!Choice.Target.empty() && (*Way)->target().Name != Choice.Target)
    return makeError(Device.title() + " cannot run " + Choice.Target);
  if (Error Missing = findLibrary((*Way)->target()).takeError())
    return Missing;
  return Way;
}

ExpectedBackend open(const OpenCLDevice &Device, const DeviceChoice &Choice) {
  auto Result = std::make_shared<OpenCLBackend>();
  Result->Name = "native";
  Result->Hardware = Device.title();
  Result->HasDouble = Device.Description.hasExtension("cl_khr_fp64");
  if (!Choice.Native) {
    if (Error Failure = routeTo(Device, Choice).moveInto(Result->Way))
      return Failure;
    Result->Name = Result->Way->target().Name;
    Result->Hardware += ", through " + Result->Way->method();
    Result->HasWholeLibrary =
        !Result->Way->isNative() && !Result->Way->target().isCPU();
  } else if (!Device.Description.hasExtension("cl_khr_fp16")) {
    return makeError(Device.title() + " has no cl_khr_fp16 of its own");
  }
  return catchOpenCL([&]() -> ExpectedBackend {
    Result->Streams = std::make_shared<StreamPool>(Device.Handle);
    return Result;
  });
}

} // namespace

ExpectedBackend openCLBackend(const DeviceChoice &Choice) {
  const std::vector<OpenCLDevice> Devices = openCLDevices();
  if (!Choice.Device.empty() || Devices.empty()) {
    Expected<OpenCLDevice> Device = findOpenCLDevice(Choice.Device);
    if (!Device)
      return Device.takeError();
    return open(*Device, Choice);
  }
  std::vector<std::string> Reasons;
  for (const OpenCLDevice &Device : Devices) {
    ExpectedBackend Result = open(Device, Choice);
    if (Result)
      return Result;
    Reasons.push_back(toString(Result.takeError()));
  }
  return makeError(llvm::join(Reasons, "; "));
}

} // namespace hb
