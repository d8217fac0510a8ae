//===- Cpu.cpp - Loops over data in cache, on this processor --------------===//

#include "bench/Suites.h"
#include "bench/Timing.h"
#include "support/Error.h"
#include "support/Processor.h"

#include "llvm/ADT/STLExtras.h"

#include <dlfcn.h>

#include <cstring>
#include <memory>

using namespace llvm;

namespace hb::bench {
namespace {

/// The one set of arrays that all loops work on.
class Arrays {
public:
  void fill(const Inputs &Columns) {
    for (size_t I = 0; I != Columns.size(); ++I)
      std::memcpy(All[FirstArgument + I].Bytes, Columns[I].data(),
                  Columns[I].size());
  }

  void run(Loop Function, size_t Count) {
    Function(&All[0], &All[1], &All[2], &All[3], &All[4], Count);
  }

  int64_t countWrong(Loop Function, const AccuracyCheck &Check) {
    fill(Check.inputs());
    All[Out] = {};
    run(Function, SampleSize);
    return Check.countWrong(All[Out].Bytes);
  }

private:
  /// The padding keeps loads from seeming to depend on recent stores, as they
  /// do if their addresses are equal modulo 4,096.
  struct alignas(128) Array {
    char Bytes[(SampleSize * WidestValue) + 512];
  };
  Array All[ArrayCount];
};

} // namespace

Error timeLoops(Contest &C, Session &S) {
  Table &T = C.Results;
  std::vector<void *> Libraries;
  for (const Module &M : C.Modules)
    if (!Libraries.emplace_back(dlopen(M.Path.c_str(), RTLD_LAZY)))
      return makeError(dlerror());

  auto Data = std::make_unique<Arrays>();
  std::vector<Job> Jobs;
  std::vector<Timed> Entries;
  for (const Case &F : S.cases()) {
    auto Columns = std::make_shared<Inputs>(F.timingInputs(CachedValues));
    for (auto [M, Library] : zip(C.Modules, Libraries)) {
      auto Function =
          reinterpret_cast<Loop>(dlsym(Library, ("bench_" + F.Id).c_str()));
      if (!Function || !M.competesIn(F))
        continue;
      const AccuracyCheck *Check = S.accuracyCheck(F);
      Entries.push_back(
          {&F, &M, Check ? Data->countWrong(Function, *Check) : -1});
      Jobs.push_back({[&, Columns] { Data->fill(*Columns); },
                      [&, Function] { Data->run(Function, CachedValues); }});
    }
  }

  std::vector<double> Times =
      fastestTimes(Jobs, S.repetitions(), Clock::Thread);
  for (auto [Entry, Seconds] : zip(Entries, Times))
    Entry.record(T, CachedValues / Seconds);
  return Error::success();
}

Error measureCpu(Contest &C, Session &S) {
  Expected<Target> For = findTarget(C.Results.Target);
  if (!For)
    return For.takeError();
  C.Results.Hardware = describeProcessor();
  if (processorRuns(*For))
    return C.Results.Form == "streaming" ? timeStreams(C, S) : timeLoops(C, S);
  C.Results.Skipped = "this processor does not run " + For->Name;
  return Error::success();
}

} // namespace hb::bench
