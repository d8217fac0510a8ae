//===- Programs.cpp - Whole kernels in half, beside float -----------------===//
//
// Half takes the layer's route to PoCL. Float is the same text on the bare
// driver, and is credited with the faster of its scalar and 16-lane forms.
//
//===----------------------------------------------------------------------===//

#include "bench/Drivers.h"
#include "bench/Suites.h"
#include "bench/Timing.h"
#include "reference/Half.h"
#include "toolchain/Files.h"

#include <random>

using llvm::Error;
using llvm::Expected;

namespace hb::bench {
namespace {

constexpr size_t RowLength = 128, LargestGroup = 1024;

/// How much one launch does. A second dimension of work-groups goes over the
/// same values again, so that the cost of the launch disappears.
struct Workload {
  size_t Values, Passes;
};
/// In float, the three arrays take 192 KiB or 384 MiB.
constexpr Workload InCache = {1 << 14, 64}, Streaming = {1 << 25, 1};

/// A device, with its arrays of one type.
struct Bench {
  Bench(const OpenCLDevice &Device, bool IsHalf, size_t Values)
      : Context(Device.Handle), Queue(Context, Device.Handle), IsHalf(IsHalf) {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be alike.
    std::minstd_rand Random;
    for (const float Low : {-4.0F, 0.1F, 0.0F}) {
      // The blur reads past the end.
      std::vector<float> Floats(Values + 4 * RowLength);
      std::vector<uint16_t> Halves;
      for (float &X : Floats) {
        X = std::uniform_real_distribution<float>(Low, 4)(Random);
        if (IsHalf)
          Halves.push_back(roundToHalf(X));
      }
      Arrays.push_back(
          IsHalf ? cl::Buffer(Queue, Halves.begin(), Halves.end(), false)
                 : cl::Buffer(Queue, Floats.begin(), Floats.end(), false));
    }
  }

  cl::Context Context;
  cl::CommandQueue Queue;
  bool IsHalf;
  std::vector<cl::Buffer> Arrays;
};

class Race {
public:
  explicit Race(Workload Size) : Size(Size) {}

  /// Enters each kernel of \p M. \p Way is null for the bare driver.
  Error enter(const Module &M, const Bench &On, const Route *Way,
              size_t Width) {
    Expected<std::string> Text = readFile(M.Path);
    if (!Text)
      return Text.takeError();
    const std::string Options =
        (llvm::Twine(On.IsHalf ? "-DT=half" : "-DT=float") + " -DN=" +
         llvm::Twine(Width) + " -DCOLUMNS=" + llvm::Twine(RowLength) + " -w")
            .str();
    cl::Program Program(On.Context, *Text);
    if (!Way)
      Program.build(Options.c_str());
    else if (Error E = buildWithLibrary(On.Context, *Way, {*Text, Options})
                           .moveInto(Program))
      return E;

    std::vector<cl::Kernel> Kernels;
    Program.createKernels(&Kernels);
    for (cl::Kernel &Kernel : Kernels) {
      for (unsigned I = 0; I != On.Arrays.size(); ++I)
        Kernel.setArg(I, On.Arrays[I]);
      const std::string Name = Kernel.getInfo<CL_KERNEL_FUNCTION_NAME>();
      const size_t Items =
          Size.Values / (Name.starts_with("row_") ? RowLength : Width);
      Entries.emplace_back(Name, M.Contestant);
      Jobs.push_back({[] {},
                      [=, this, Queue = On.Queue] {
                        Queue.enqueueNDRangeKernel(
                            Kernel, cl::NullRange, {Items, Size.Passes},
                            {std::min(Items, LargestGroup), 1});
                        Queue.finish();
                      }});
      // Drivers finish compiling a kernel at its first launch.
      Jobs.back().Run();
    }
    return Error::success();
  }

  void run(Table &T, unsigned Repetitions) const {
    const std::vector<double> Times =
        fastestTimes(Jobs, Repetitions, Clock::Process);
    for (auto [Entry, Seconds] : llvm::zip(Entries, Times))
      T.record(Entry.first, "Kernels", Entry.second,
               {double(Size.Values * Size.Passes) / Seconds / 1e9});
  }

private:
  Workload Size;
  std::vector<Job> Jobs;
  /// For each job, its kernel and contestant.
  std::vector<std::pair<std::string, std::string>> Entries;
};

} // namespace

Error measurePrograms(Contest &C, Session &S) {
  Table &T = C.Results;
  return withDrivers(T, [&](const Drivers &Found) -> Error {
    const bool Streams = llvm::StringRef(T.Form).contains("streaming");
    const Workload Size = Streams ? Streaming : InCache;
    const size_t Width = T.Form.starts_with("half16") ? 16 : 1;
    Race All(Size);
    std::vector<Bench> Benches;
    for (const Module &M : C.Modules) {
      const bool IsIntel = M.Contestant == "Intel",
                 IsFloat = M.Contestant == "float";
      if (IsIntel && !Found.Intel)
        continue;
      const Bench &On = Benches.emplace_back(
          IsIntel ? *Found.Intel : Found.PoCL, !IsFloat, Size.Values);
      for (const size_t Lanes : {1, 16})
        if (IsFloat || Lanes == Width)
          if (Error E = All.enter(
                  M, On, M.Contestant == Ours ? Found.Way.get() : nullptr,
                  Lanes))
            return E;
    }
    // One of those repetitions is long enough to even out the noise.
    All.run(T, Streams ? std::min(S.repetitions(), 3U) : S.repetitions());
    return Error::success();
  });
}

} // namespace hb::bench
