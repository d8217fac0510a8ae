//===- OpenCLBackend.cpp - Running probes on an OpenCL device -------------===//

#include "verify/Backend.h"
#include "verify/Case.h"

#include "opencl/adapters/pocl/TwinKernel.h"
#include "opencl/host/OpenCL.h"
#include "support/Installation.h"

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

struct BuiltProgram {
  cl::Program Scalar;
  bool HasOwnKernels;
  /// Those kernels are vectorized, if the layer would vectorize them.
  std::shared_ptr<TwinProgram> Twins = {};
};

/// One launch of a kernel, or of its twin.
class Entry {
public:
  Entry(const BuiltProgram &Of, const std::string &Name)
      : Scalar(Of.Scalar, Name.c_str()) {
    if (const TwinCandidate *Kernel =
            Of.Twins ? Of.Twins->candidate(Name) : nullptr)
      Twin.emplace(Of.Twins, *Kernel);
  }

  void set(cl_uint Index, size_t Size, const void *Value) {
    Scalar.setArg(Index, Size, Value);
    if (Twin)
      Twin->setArgument(Index, Size, Value);
  }
  void set(cl_uint Index, cl_uint Number) {
    set(Index, sizeof Number, &Number);
  }
  void set(cl_uint Index, const cl::Buffer &Buffer) {
    set(Index, sizeof(cl_mem), static_cast<const void *>(&Buffer()));
  }

  void launch(const cl::CommandQueue &Queue, size_t Items) {
    auto Enqueue = [&](cl_kernel Kernel, const NDRange &R) {
      return clEnqueueNDRangeKernel(Queue(), Kernel, R.Dimensions, R.Offset,
                                    R.Global, R.Local, 0, nullptr, nullptr);
    };
    if (!Twin || !Twin->launch({1, nullptr, &Items, &GroupSize}, Enqueue))
      Queue.enqueueNDRangeKernel(Scalar, cl::NullRange, Items, GroupSize);
  }

private:
  cl::Kernel Scalar;
  std::optional<TwinKernel> Twin;
};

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

  void run(const BuiltProgram &Built, const Launch &Work) {
    const Batch &In = Work.Arguments;
    for (size_t I = 0; I < In.Used; ++I)
      Queue.enqueueWriteBuffer(buffer(I, In[I].bytes()), CL_TRUE, 0,
                               In[I].bytes(), In[I].data());

    for (const Launch::Call &Call : Work.Calls) {
      Batch &Out = *Call.Results;
      Entry Kernel(Built,
                   "entry" +
                       (Built.HasOwnKernels ? std::to_string(Call.Probe) : ""));
      for (size_t I = 0; I < 3; ++I)
        Kernel.set(2 + I, buffer(I, In[I].bytes()));
      Kernel.set(7, buffer(5, Work.ScratchBytes));
      Kernel.set(8, GroupSize * ScratchSize, nullptr);
      Kernel.set(0, cl_uint(Call.Probe));
      Kernel.set(1, cl_uint(Call.WorkItems));
      for (size_t I = 0; I < 2; ++I)
        Kernel.set(5 + I, buffer(3 + I, Out[I].bytes()));
      for (size_t I = 0; I < Out.Used; ++I)
        Queue.enqueueFillBuffer(Buffers[3 + I],
                                cl_uint(Unwritten * 0x01010101U), 0,
                                Out[I].bytes());
      Kernel.launch(Queue, llvm::alignTo(Call.WorkItems, GroupSize));
      for (size_t I = 0; I < Out.Used; ++I)
        Queue.enqueueReadBuffer(Buffers[3 + I], CL_TRUE, 0, Out[I].bytes(),
                                Out[I].data());
    }
  }
};

/// Streams are kept, since a GPU is slow to allocate and free buffers.
class StreamPool {
public:
  explicit StreamPool(const cl::Device &Device)
      : Context(Device),
        IsCPU(Device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) {}

  const cl::Context Context;
  const bool IsCPU;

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
  OpenCLProgram(std::shared_ptr<StreamPool> Streams, BuiltProgram Built)
      : Streams(std::move(Streams)), Built(std::move(Built)) {}

  Error run(const Launch &Work) const override {
    return catchOpenCL([&]() -> Error {
      // PoCL 5.0 aborts if a kernel is running with two sizes of grid.
      std::unique_lock Turn(Running, std::defer_lock);
      if (Streams->IsCPU)
        Turn.lock();
      Stream Own = Streams->take();
      Own.run(Built, Work);
      Streams->giveBack(std::move(Own));
      return Error::success();
    });
  }

private:
  std::shared_ptr<StreamPool> Streams;
  BuiltProgram Built;
  mutable std::mutex Running;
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
  std::shared_ptr<Adapter> Way;

  Expected<std::unique_ptr<Program>>
  build(const std::string &Probes, const Arguments &Flags) const override {
    BuiltProgram Built{{}, llvm::is_contained(Flags, OwnKernels)};
    const std::string Text = withKernels(Probes);
    if (Error Failure =
            (Way ? buildOurs(Text, Flags, Built) : buildDrivers(Text, Flags))
                .moveInto(Built.Scalar))
      return Failure;
    return std::make_unique<OpenCLProgram>(Streams, std::move(Built));
  }

private:
  Expected<Artifact> compile(const std::string &Text,
                             const Arguments &Flags) const {
    if (Way->isNative())
      return compileWithLibrary(Streams->Context, *Way,
                                {Text, buildOptions(Flags)});
    ClangAdapter Flagged = static_cast<const ClangAdapter &>(*Way);
    llvm::append_range(Flagged.Tools.Flags, Flags);
    return Flagged.build(Text);
  }

  Expected<cl::Program> buildOurs(const std::string &Text,
                                  const Arguments &Flags,
                                  BuiltProgram &Built) const {
    Expected<Artifact> Executable = compile(Text, Flags);
    if (!Executable)
      return Executable.takeError();
    if (Built.HasOwnKernels) {
      Connection To = connectTo(Streams->Context);
      To.DeviceLinkOptions = Way->driverOptions();
      Built.Twins = std::make_shared<TwinProgram>(To, *Executable, "",
                                                  TwinProgram::Hooks());
    }
    return loadExecutable(Streams->Context, *Executable);
  }

  Expected<cl::Program> buildDrivers(const std::string &Text,
                                     const Arguments &Flags) const {
    return catchOpenCL([&]() -> Expected<cl::Program> {
      const cl::Program Built(Streams->Context, Text);
      Built.build(llvm::join(Flags, " ").c_str());
      return Built;
    });
  }
};

Expected<std::shared_ptr<Adapter>> adapterTo(const OpenCLDevice &Device,
                                             const DeviceChoice &Choice) {
  auto Way =
      Adapter::choose(Device.Description,
                      {Choice.Target, Choice.ForceSPIRV, Choice.AsForLlvmpipe});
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
  // Each probe nests the dispatch deeper there, and it crashes past 80 levels.
  if (Device.Description.isLlvmpipe())
    Result->ProbesPerProgram = 32;
  if (!Choice.Native) {
    if (Error Failure = adapterTo(Device, Choice).moveInto(Result->Way))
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
