//===- Timing.cpp - Timing on a processor that others use too -------------===//

#include "bench/Timing.h"

#include "support/Processor.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace hb::bench {
namespace {

class FastestReporter : public benchmark::BenchmarkReporter {
public:
  explicit FastestReporter(std::vector<double> &Seconds) : Seconds(Seconds) {}

  bool ReportContext(const Context &) override { return true; }

  void ReportRuns(const std::vector<Run> &Runs) override {
    for (const Run &R : Runs) {
      if (R.run_type != Run::RT_Iteration)
        continue;
      double &Least = Seconds[R.family_index];
      Least = std::min(Least, R.cpu_accumulated_time / double(R.iterations));
    }
  }

private:
  std::vector<double> &Seconds;
};

} // namespace

std::vector<double> fastestTimes(const std::vector<Job> &Jobs,
                                 unsigned Repetitions, Clock Time) {
  std::vector<double> Seconds(Jobs.size(), HUGE_VAL);
  if (Jobs.empty())
    return Seconds;

  // Interleaving can be asked for only on a command line.
  static char Program[] = "half-builtins-bench";
  static char Flag[] = "--benchmark_enable_random_interleaving=true";
  char *Argv[] = {Program, Flag};
  int Argc = std::size(Argv);
  benchmark::Initialize(&Argc, Argv);

  for (const Job &J : Jobs) {
    auto *B = benchmark::RegisterBenchmark("job", [&J](benchmark::State &S) {
      J.Prepare();
      while (S.KeepRunning())
        J.Run();
    });
    B->MinTime(1e-3)->Repetitions(int(Repetitions));
    if (Time == Clock::Process)
      B->MeasureProcessCPUTime();
  }
  FastestReporter Reporter(Seconds);
  benchmark::RunSpecifiedBenchmarks(&Reporter);
  benchmark::ClearRegisteredBenchmarks();
  return Seconds;
}

std::string describeProcessor() {
  // Hypervisors often blur the name, but not the numbers.
  return processorInfo("model name") + " (family " +
         processorInfo("cpu family") + ", model " + processorInfo("model") +
         ")";
}

} // namespace hb::bench
