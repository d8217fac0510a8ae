//===- OpenCL.cpp - PoCL with our library, beside Intel's runtime ---------===//
//
// Both run the same kernels on one core. Intel's runtime compiles them itself,
// with its own half builtins.
//
//===----------------------------------------------------------------------===//

#include "bench/Drivers.h"
#include "bench/Suites.h"
#include "bench/Timing.h"
#include "support/Files.h"

#include "llvm/ADT/STLExtras.h"

#include <list>

using llvm::Error;
using llvm::Expected;

namespace hb::bench {
namespace {

/// A second dimension of work-groups goes over the same values again and again,
/// so that the cost of a launch disappears.
constexpr size_t Passes = 256;
constexpr size_t GroupSize = 256;

/// One module, built for its device.
class Runtime {
public:
  Runtime(const OpenCLDevice &Device, size_t Width)
      : Context(Device.Handle), Queue(Context, Device.Handle), Width(Width) {
    for (cl::Buffer &Array : Arrays)
      Array = cl::Buffer(Context, CL_MEM_READ_WRITE, SampleSize * WidestValue);
  }

  Error build(const Module &M, const Adapter &Way) {
    Expected<std::string> Text = readFile(M.Path);
    if (!Text)
      return Text.takeError();
    if (M.Contestant != Ours) {
      Program = cl::Program(Context, *Text, /*build=*/true);
      return Error::success();
    }
    return buildWithLibrary(Context, Way, {*Text}).moveInto(Program);
  }

  cl::Kernel kernel(const Case &F) {
    cl::Kernel Kernel(Program, ("bench_" + F.Id).c_str());
    for (unsigned I = 0; I != Arrays.size(); ++I)
      Kernel.setArg(I, Arrays[I]);
    Kernel.setArg(Arrays.size(), cl_ulong(0));
    return Kernel;
  }

  void fill(const Inputs &Columns) {
    for (size_t I = 0; I != Columns.size(); ++I)
      Queue.enqueueWriteBuffer(Arrays[FirstArgument + I], CL_TRUE, 0,
                               Columns[I].size(), Columns[I].data());
  }

  void run(const cl::Kernel &Kernel, size_t Count, size_t Times) {
    Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, {Count / Width, Times},
                               {GroupSize, 1});
    Queue.finish();
  }

  int64_t countWrong(const cl::Kernel &Kernel, const AccuracyCheck &Check) {
    std::vector<char> Results(SampleSize * WidestValue);
    fill(Check.inputs());
    Queue.enqueueFillBuffer(Arrays[Out], char(0), 0, Results.size());
    run(Kernel, SampleSize, 1);
    Queue.enqueueReadBuffer(Arrays[Out], CL_TRUE, 0, Results.size(),
                            Results.data());
    return Check.countWrong(Results.data());
  }

private:
  cl::Context Context;
  cl::CommandQueue Queue;
  size_t Width;
  cl::Program Program;
  std::array<cl::Buffer, ArrayCount> Arrays;
};

Error measure(Contest &C, Session &S, const Drivers &Found) {
  Table &T = C.Results;
  if (!Found.Intel) {
    T.Skipped = "Intel's OpenCL runtime for CPUs is not installed";
    return Error::success();
  }
  std::list<Runtime> Runtimes;
  std::vector<Job> Jobs;
  std::vector<Timed> Entries;
  for (const Module &M : C.Modules) {
    Runtime &R =
        Runtimes.emplace_back(M.Contestant == Ours ? Found.PoCL : *Found.Intel,
                              T.Form == "half16" ? 16 : 1);
    if (Error E = R.build(M, *Found.Way))
      return E;
    for (const Case &F : S.cases()) {
      if (!M.competesIn(F))
        continue;
      cl::Kernel Kernel = R.kernel(F);
      // Drivers finish compiling a kernel at its first launch.
      R.run(Kernel, CachedValues, Passes);
      const AccuracyCheck *Check = S.accuracyCheck(F);
      Entries.push_back({&F, &M, Check ? R.countWrong(Kernel, *Check) : -1});
      Jobs.push_back(
          {[&R, Columns = F.timingInputs(CachedValues)] { R.fill(Columns); },
           [&R, Kernel] { R.run(Kernel, CachedValues, Passes); }});
    }
  }

  std::vector<double> Times =
      fastestTimes(Jobs, S.repetitions(), Clock::Process);
  for (auto [Entry, Seconds] : llvm::zip(Entries, Times))
    Entry.record(T, CachedValues * Passes / Seconds);
  return Error::success();
}

} // namespace

Error measureOpenCL(Contest &C, Session &S) {
  return withDrivers(
      C.Results, [&](const Drivers &Found) { return measure(C, S, Found); });
}

} // namespace hb::bench
