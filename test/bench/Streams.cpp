//===- Streams.cpp - Four functions, on data from memory ------------------===//
//
// Alone, a table has the caches to itself. Here four share them with the data.
//
//===----------------------------------------------------------------------===//

#include "bench/Suites.h"
#include "bench/Timing.h"
#include "support/Error.h"
#include "verify/reference/Half.h"

#include <dlfcn.h>

#include <random>

using namespace llvm;

namespace hb::bench {

Error timeStreams(Contest &C, Session &S) {
  constexpr const char *Quartets[] = {
#define HB_QUARTET(F, G, H, K) #F "_" #G "_" #H "_" #K,
#include "bench/quartets.def"
  };
  constexpr size_t Count = 1 << 25;
  // The kernels take whole vectors, which must be aligned.
  struct alignas(64) Line {
    uint16_t Halves[32];
  };
  std::vector<Line> X(Count / 32), Results(X.size());
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be alike.
  std::minstd_rand Random;
  for (Line &L : X)
    for (uint16_t &Half : L.Halves)
      Half = roundToHalf(std::uniform_real_distribution<float>(0, 8)(Random));

  std::vector<Job> Jobs;
  for (const Module &M : C.Modules) {
    void *Library = dlopen(M.Path.c_str(), RTLD_LAZY);
    for (const std::string Name : Quartets) {
      auto Function = reinterpret_cast<Loop>(
          Library ? dlsym(Library, ("bench_" + Name).c_str()) : nullptr);
      if (!Function)
        return makeError(dlerror());
      Jobs.push_back({[] {},
                      [&, Function] {
                        Function(Results.data(), nullptr, X.data(), nullptr,
                                 nullptr, Count);
                      }});
    }
  }

  const std::vector<double> Times =
      fastestTimes(Jobs, S.repetitions(), Clock::Thread);
  auto Seconds = Times.begin();
  for (const Module &M : C.Modules)
    for (const char *Name : Quartets)
      C.Results.record(Name, "Quartet", M.Contestant,
                       {Count / *Seconds++ / 1e9});
  return Error::success();
}

} // namespace hb::bench
