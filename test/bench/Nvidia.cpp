//===- Nvidia.cpp - Compute-bound and streaming kernels on a GPU ----------===//
//
// kernels/nvidia/loops.h has the kernels.
//
//===----------------------------------------------------------------------===//

#include "bench/Cuda.h"
#include "bench/Suites.h"
#include "support/Error.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::bench {
namespace {

constexpr unsigned BlockSize = 256;
constexpr size_t ValuesPerBlock = 16UL * BlockSize;
/// 256 MiB of halves, several times the largest cache.
constexpr size_t StreamedValues = 1 << 27;
/// Whole waves of blocks, whether 1, 2, 3, 4, 6 or 8 fit a multiprocessor.
constexpr unsigned BlocksPerMultiprocessor = 24;
/// Long enough for a compute-bound kernel's loads and stores not to matter.
constexpr double ComputeSeconds = 1.5e-3;

class Runner {
public:
  Runner(Cuda &Gpu, Contest &C, Session &S)
      : Gpu(Gpu), C(C), S(S), Streaming(C.Results.Form == "streaming"),
        Count(Streaming ? StreamedValues
                        : ValuesPerBlock * BlocksPerMultiprocessor *
                              Gpu.multiprocessors()) {
    for (Cuda::Address &Array : Arrays)
      Array = Gpu.allocate(Count * WidestValue);
    for (const Module &M : C.Modules)
      Modules.push_back(Gpu.loadModule(M.Path));
  }

  void measure(const Case &F);

private:
  void fill(const Inputs &Columns, size_t Values);
  void launch(Cuda::Handle Kernel, size_t Values, unsigned Rounds);
  int64_t countWrong(Cuda::Handle Kernel, const Case &F);
  unsigned chooseRounds(Cuda::Handle Kernel);

  Cuda &Gpu;
  Contest &C;
  Session &S;
  bool Streaming;
  size_t Count;
  std::array<Cuda::Address, ArrayCount> Arrays = {};
  std::vector<Cuda::Handle> Modules;
};

} // namespace

/// Repeats a sample until there are \p Values of each argument.
void Runner::fill(const Inputs &Columns, size_t Values) {
  for (auto [Array, Column] : zip(drop_begin(Arrays, FirstArgument), Columns)) {
    Gpu.upload(Array, Column);
    size_t Size = Column.size() / SampleSize * Values;
    for (size_t Done = Column.size(); Done < Size; Done *= 2)
      Gpu.copy(Array + Done, Array, std::min(Done, Size - Done));
  }
}

void Runner::launch(Cuda::Handle Kernel, size_t Values, unsigned Rounds) {
  unsigned Zero = 0;
  void *Arguments[] = {&Arrays[0], &Arrays[1], &Arrays[2], &Arrays[3],
                       &Arrays[4], &Rounds,    &Zero};
  Gpu.launch(Kernel, Values / ValuesPerBlock, BlockSize, Arguments);
}

int64_t Runner::countWrong(Cuda::Handle Kernel, const Case &F) {
  const AccuracyCheck *Check = S.accuracyCheck(F);
  if (!Check)
    return -1;
  size_t Size = SampleSize * F.Result.Size;
  fill(Check->inputs(), SampleSize);
  Gpu.zero(Arrays[Out], Size);
  launch(Kernel, SampleSize, /*Rounds=*/2);
  return Check->countWrong(Gpu.download(Arrays[Out], Size).data());
}

unsigned Runner::chooseRounds(Cuda::Handle Kernel) {
  constexpr unsigned Trial = 32;
  std::function<void()> Job = [&] { launch(Kernel, Count, Trial); };
  double Seconds = Gpu.fastestTimes(Job, 1).front();
  return std::max(Trial, unsigned(Trial * ComputeSeconds / Seconds));
}

void Runner::measure(const Case &F) {
  std::vector<Timed> Entries;
  std::vector<Cuda::Handle> Kernels;
  for (auto [M, Loaded] : zip(C.Modules, Modules)) {
    Cuda::Handle Kernel =
        Gpu.findKernel(Loaded, (Streaming ? "bench_" : "repeat_") + F.Id);
    if (Kernel && M.competesIn(F)) {
      Entries.push_back({&F, &M, countWrong(Kernel, F)});
      Kernels.push_back(Kernel);
    }
  }

  if (Kernels.empty())
    return;

  fill(F.timingInputs(SampleSize), Count);
  std::vector<std::function<void()>> Jobs;
  std::vector<unsigned> Rounds;
  for (Cuda::Handle Kernel : Kernels) {
    unsigned N = Rounds.emplace_back(Streaming ? 1 : chooseRounds(Kernel));
    Jobs.emplace_back([this, Kernel, N] { launch(Kernel, Count, N); });
  }
  // The floor is the faster of a copying kernel and the driver's own copy.
  if (Streaming && F.isBaseline()) {
    Entries.push_back({&F, nullptr, -1});
    Rounds.push_back(1);
    Jobs.emplace_back([&] {
      Gpu.copy(Arrays[Out], Arrays[FirstArgument], Count * F.Result.Size);
    });
  }

  Table &T = C.Results;
  std::vector<double> Times = Gpu.fastestTimes(Jobs, S.repetitions());
  for (auto [Entry, N, Seconds] : zip(Entries, Rounds, Times))
    Entry.record(T, double(Count) * N / Seconds);
  if (Streaming && !F.isBaseline())
    T.record(F.Title, F.Family, DeviceCopy,
             {T.Floor * baselineCase().traffic() / F.traffic()});
}

Error measureNvidia(Contest &C, Session &S) {
  Table &T = C.Results;
  Cuda Gpu;
  T.Hardware = Gpu.describe();
  if (Error E = Gpu.takeError()) {
    T.Hardware.clear();
    T.Skipped = toString(std::move(E));
    return Error::success();
  }
  if (T.Form == "streaming")
    T.Contestants.push_back({DeviceCopy, "of as many bytes as the function"});

  Runner Run(Gpu, C, S);
  if (Error E = Gpu.takeError())
    return joinErrors(
        std::move(E),
        makeError("were the kernels built, and does "
                  "HALF_BUILTINS_BENCH_CUDA_ARCH suit this card?"));
  for (const Case &F : S.cases()) {
    Run.measure(F);
    if (Error E = Gpu.takeError())
      return createFileError(F.Title, std::move(E));
  }
  return Error::success();
}

} // namespace hb::bench
