//===- Routes.cpp - NVIDIA's front end beside clang's ---------------------===//
//
// The same OpenCL kernels with the same library: as source with inline PTX, and
// as the PTX that `half-builtins compile` makes of them.
//
//===----------------------------------------------------------------------===//

#include "bench/Suites.h"
#include "opencl/host/OpenCL.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"

using llvm::Error;
using llvm::Expected;

namespace hb::bench {

static Expected<cl::Program>
programOf(const Module &M, const cl::Context &Context, const Route &Way) {
  Expected<std::string> Text = readFile(M.Path);
  if (!Text)
    return Text.takeError();
  if (M.Contestant == Ours)
    return buildWithLibrary(Context, Way, {*Text});
  return loadExecutable(Context, {.Binary = loadablePTX(*Text)});
}

static Error raceOn(const OpenCLDevice &Card, const Route &Way, Contest &C,
                    Session &S) {
  constexpr size_t Items = 1 << 21, GroupSize = 256;
  constexpr cl_uint Rounds = 512;
  const cl::Context Context(Card.Handle);
  const cl::CommandQueue Queue(Context, CL_QUEUE_PROFILING_ENABLE);
  const cl::Buffer Sums(Context, CL_MEM_WRITE_ONLY, Items * sizeof(cl_uint));
  std::vector<cl::Program> Programs;
  for (const Module &M : C.Modules)
    if (Error E = programOf(M, Context, Way).moveInto(Programs.emplace_back()))
      return E;

  const std::string Names = Programs.front().getInfo<CL_PROGRAM_KERNEL_NAMES>();
  for (const Case &F : S.cases()) {
    if (!llvm::is_contained(llvm::split(Names, ';'), "bench_" + F.Id))
      continue;
    for (unsigned I = 0; I != S.repetitions(); ++I)
      for (auto [M, Program] : llvm::zip(C.Modules, Programs)) {
        cl::Kernel Kernel(Program, ("bench_" + F.Id).c_str());
        Kernel.setArg(0, Sums);
        Kernel.setArg(1, Rounds);
        cl::Event Run;
        Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, Items, GroupSize,
                                   nullptr, &Run);
        Run.wait();
        const auto Nanoseconds =
            double(Run.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                   Run.getProfilingInfo<CL_PROFILING_COMMAND_START>());
        C.Results.record(F.Title, F.Family, M.Contestant,
                         {2.0 * Items * Rounds / Nanoseconds});
      }
  }
  return Error::success();
}

Error measureRoutes(Contest &C, Session &S) {
  return catchOpenCL([&]() -> Error {
    for (const OpenCLDevice &Device : openCLDevices()) {
      auto Way =
          Route::choose(Device.Description, {.TargetName = C.Results.Target});
      if (llvm::errorToBool(Way.takeError()) ||
          (*Way)->target().Name != C.Results.Target)
        continue;
      C.Results.Hardware = Device.title();
      return raceOn(Device, **Way, C, S);
    }
    C.Results.Skipped = "no OpenCL device runs this target";
    return Error::success();
  });
}

} // namespace hb::bench
