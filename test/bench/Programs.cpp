//===- Programs.cpp - Whole kernels in half, beside float -----------------===//
//
// Both are ordinary OpenCL programs under the layer. The float text never
// mentions half, so the layer hands it to the driver as it is.
//
//===----------------------------------------------------------------------===//

#include "bench/Drivers.h"
#include "bench/Suites.h"
#include "bench/Timing.h"
#include "bench/Workloads.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "verify/reference/Half.h"

#include "llvm/Support/FormatVariadic.h"

#include <random>

using llvm::Error;
using llvm::Expected;

namespace hb::bench {
namespace {

/// A contestant's device, with its programs and its arrays of one type.
class Bench {
public:
  Bench(const OpenCLDevice &Device, std::string Contestant, std::string Source,
        const Workload &Load)
      : Contestant(std::move(Contestant)), Context(Device.Handle),
        Queue(Context, Device.Handle), Source(std::move(Source)),
        Values(Load.Values) {
    if (isHalf())
      this->Source.insert(0, "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n");
    // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be alike.
    std::minstd_rand Random;
    for (const auto &[Low, High] : Load.Ranges) {
      std::vector<uint16_t> Halves(Values);
      for (uint16_t &X : Halves)
        X = roundToHalf(std::uniform_real_distribution(Low, High)(Random));
      Inputs.push_back(upload(Halves));
    }
    Results = upload(std::vector<uint16_t>(Values));
  }

  bool isHalf() const { return Contestant != "float"; }

  /// A function that runs \p L to its end.
  std::function<void()> prepare(const Launch &L) {
    cl::Program &Program = Programs[L.Options];
    if (!Program()) {
      Program = cl::Program(Context, Source);
      Program.build(
          (L.Options + (isHalf() ? " -w -DT=half" : " -w -DT=float")).c_str());
    }
    cl::Kernel Kernel(Program, L.Kernel.c_str());
    cl_uint Index = 0;
    for (const cl::Buffer &Array : {Inputs[0], Inputs[1], Results})
      Kernel.setArg(Index++, Array);
    for (const cl_int Size : L.Sizes)
      Kernel.setArg(Index++, Size);
    return [Kernel, L, Queue = Queue] {
      Queue.enqueueNDRangeKernel(Kernel, cl::NullRange,
                                 {L.Global[0], L.Global[1]},
                                 {L.Local[0], L.Local[1]});
      Queue.finish();
    };
  }

  /// What \p Run makes of an array of zeros.
  std::vector<float> resultsOf(const std::function<void()> &Run) const {
    Queue.enqueueFillBuffer(Results, cl_ushort{0}, 0,
                            Results.getInfo<CL_MEM_SIZE>());
    Run();
    std::vector<float> Floats(Values);
    if (!isHalf()) {
      cl::copy(Queue, Results, Floats.begin(), Floats.end());
      return Floats;
    }
    std::vector<uint16_t> Halves(Values);
    cl::copy(Queue, Results, Halves.begin(), Halves.end());
    llvm::transform(Halves, Floats.begin(), halfToFloat);
    return Floats;
  }

  std::string Contestant;

private:
  cl::Buffer upload(std::vector<uint16_t> Halves) const {
    if (isHalf())
      return {Queue, Halves.begin(), Halves.end(), false};
    std::vector<float> Floats(Halves.size());
    llvm::transform(Halves, Floats.begin(), halfToFloat);
    return {Queue, Floats.begin(), Floats.end(), false};
  }

  cl::Context Context;
  cl::CommandQueue Queue;
  std::string Source;
  size_t Values;
  std::vector<cl::Buffer> Inputs;
  cl::Buffer Results;
  /// By their options.
  std::map<std::string, cl::Program> Programs;
};

/// A row of the table, as one contestant runs it.
struct Entrant {
  const Launch *What;
  const Bench *On;
};

} // namespace

/// Half's sums stray by under 1% of the largest result. A term that is lost, or
/// a value in the wrong place, is off by several times as much.
static Error compareWithFloat(const Entrant &Who, llvm::ArrayRef<float> Got,
                              llvm::ArrayRef<float> Wanted) {
  constexpr float Tolerance = 0.015F;
  float Largest = 0;
  for (const float X : Wanted)
    Largest = std::max(Largest, std::abs(X));
  if (Largest == 0)
    return makeError(Who.What->name() + " has no results in float");
  for (size_t I = 0; I != Got.size(); ++I)
    if (!(std::abs(Got[I] - Wanted[I]) <= Tolerance * Largest))
      return makeError(llvm::formatv(
          "result {0} of {1} is {2:e} for {3}, but {4:e} in float",
          std::to_string(I), Who.What->name(), Got[I], Who.On->Contestant,
          Wanted[I]));
  return Error::success();
}

/// Float's bench comes first.
static Error race(std::vector<Bench> &Benches, const Workload &Load, Table &T,
                  const Session &S) {
  std::vector<Job> Jobs;
  std::vector<Entrant> Entrants;
  for (const std::string &Name : S.kernels()) {
    std::vector<float> Wanted;
    for (Bench &On : Benches)
      for (const Launch &L : On.isHalf() ? Load.Half : Load.Float) {
        if (L.name() != Name)
          continue;
        Entrants.push_back({&L, &On});
        Jobs.push_back({[] {}, On.prepare(L)});
        // This also has the kernel compiled, which happens at its first launch.
        std::vector<float> Got = On.resultsOf(Jobs.back().Run);
        if (Wanted.empty())
          Wanted = std::move(Got);
        else if (S.checksResults())
          if (Error E = compareWithFloat(Entrants.back(), Got, Wanted))
            return E;
      }
  }
  if (Jobs.empty())
    T.Skipped = "it has none of the chosen kernels";

  // One pass over memory is long enough to even out the noise.
  const unsigned Repetitions = llvm::StringRef(T.Form).contains("streaming")
                                   ? std::min(S.repetitions(), 3U)
                                   : S.repetitions();
  const std::vector<double> Times =
      fastestTimes(Jobs, Repetitions, Clock::Process);
  for (auto [Who, Seconds] : llvm::zip(Entrants, Times))
    T.record(Who.What->name(), "Kernels", Who.On->Contestant,
             {double(Who.What->Work) / Seconds / 1e9});
  return Error::success();
}

std::vector<std::string> wholeKernels() {
  std::vector<std::string> Names;
  for (const char *Form : {"scalar", "library"})
    for (const Launch &L : workloadOf(Form).Half)
      Names.push_back(L.name());
  return Names;
}

Error loadLayer() {
  Expected<std::string> Layer = findLayer();
  if (!Layer)
    return Layer.takeError();
  // `half-builtins run` may have named one, perhaps that of another build.
  if (!llvm::StringRef(environmentValue("OPENCL_LAYERS"))
           .contains("libhalf-builtins-layer"))
    setenv("OPENCL_LAYERS", Layer->c_str(), /*replace=*/1);
  return Error::success();
}

Error measurePrograms(Contest &C, Session &S) {
  return withDrivers(C.Results, [&](const Drivers &Found) -> Error {
    const Workload Load = workloadOf(C.Results.Form);
    std::vector<Bench> Benches;
    for (const Module &M : C.Modules) {
      const bool IsIntel = M.Contestant == "Intel";
      if (IsIntel && !Found.Intel)
        continue;
      Expected<std::string> Source = readFile(M.Path);
      if (!Source)
        return Source.takeError();
      Benches.emplace(M.Contestant == "float" ? Benches.begin() : Benches.end(),
                      IsIntel ? *Found.Intel : Found.PoCL, M.Contestant,
                      std::move(*Source), Load);
    }
    return race(Benches, Load, C.Results, S);
  });
}

} // namespace hb::bench
