//===- Search.cpp - Tuning constants until nothing is misrounded ----------===//
//
// An evolutionary search. Each generation changes the best sets of constants at
// random, along the directions that cost the least accuracy. Only inputs near a
// tie can fail, so trials run on just those that have failed before; the winner
// of each generation runs on all, and its failures join them.
//
//===----------------------------------------------------------------------===//

#include "generators/fit/Search.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <random>
#include <set>

using namespace llvm;

namespace hb::fit {

static constexpr size_t TrialsPerGeneration = 512;
static constexpr size_t Survivors = 24;
static constexpr size_t MostNewSuspects = 32;
/// A search that stops improving for this many generations starts afresh.
static constexpr unsigned Patience = 40;

using Values = std::vector<double>;

namespace {

class Searcher {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the output must repeat.
  Searcher(Probe &P, const Constants &Seed, ArrayRef<Case> Cases)
      : P(P), Seed(Seed), Cases(Cases) {}

  Expected<Solution> run(unsigned Generations);

private:
  /// From -1 to 1. The standard distributions differ between libraries.
  double uniform() { return (double(Random() >> 11) * 0x1p-52) - 1; }
  Values mutate(const Values &Parent);
  Expected<Solution> checkAll(const Values &Trial);
  Error breed();

  Probe &P;
  const Constants &Seed;
  ArrayRef<Case> Cases;
  std::mt19937_64 Random;
  /// Best first.
  std::vector<Values> Population;
  std::vector<Case> Suspects;
  std::set<size_t> SuspectIndices;
};

} // namespace

Values Searcher::mutate(const Values &Parent) {
  const double Reach = std::ldexp(8.0, -int(Random() % 9));
  const uint64_t OneIn = 1 + (Random() % 4);
  Values Child, Changes;
  for (const auto &[C, Old] : zip(Seed.Coefficients, Parent)) {
    double New = Old + C.follow(Changes);
    if (C.Step != 0 && Random() % OneIn == 0) {
      // Some steps must be large enough to survive the rounding.
      const double Least =
          C.IsPrecise || Random() % 4 ? 0 : std::abs(Old) * 0x1p-23;
      New += uniform() * std::max(Reach * C.Step, Least);
    }
    Child.push_back(C.round(New));
    Changes.push_back(Child.back() - Old);
  }
  return Child;
}

Expected<Solution> Searcher::checkAll(const Values &Trial) {
  std::vector<float> Flat;
  Seed.flatten(Trial, Flat);
  Expected<std::vector<uint16_t>> Results = P.run(Flat, 1, Cases);
  if (!Results)
    return Results.takeError();

  Solution S{Trial, {}};
  std::vector<size_t> Unseen;
  for (size_t I = 0; I < Cases.size(); ++I) {
    if ((*Results)[I] == Cases[I].Wanted)
      continue;
    S.Misses.push_back({Cases[I], (*Results)[I]});
    if (!SuspectIndices.contains(I))
      Unseen.push_back(I);
  }
  const size_t Stride = (Unseen.size() / MostNewSuspects) + 1;
  for (size_t I = 0; I < Unseen.size(); I += Stride) {
    SuspectIndices.insert(Unseen[I]);
    Suspects.push_back(Cases[Unseen[I]]);
  }
  return S;
}

Error Searcher::breed() {
  // Children come before parents, and so win ties. That lets the search drift.
  std::vector<Values> Trials;
  while (Trials.size() + Population.size() < TrialsPerGeneration)
    Trials.push_back(mutate(Population[Random() % Population.size()]));
  append_range(Trials, Population);

  std::vector<float> Flat;
  for (const Values &Trial : Trials)
    Seed.flatten(Trial, Flat);
  Expected<std::vector<uint16_t>> Results =
      P.run(Flat, Trials.size(), Suspects);
  if (!Results)
    return Results.takeError();

  std::vector<std::pair<size_t, size_t>> Ranking;
  const uint16_t *Got = Results->data();
  for (size_t I = 0; I < Trials.size(); ++I) {
    size_t Misses = 0;
    for (const Case &C : Suspects)
      Misses += *Got++ != C.Wanted;
    Ranking.emplace_back(Misses, I);
  }
  llvm::sort(Ranking);

  Population.clear();
  for (const auto &[Misses, I] : Ranking)
    if (Population.size() < Survivors && !is_contained(Population, Trials[I]))
      Population.push_back(Trials[I]);
  return Error::success();
}

Expected<Solution> Searcher::run(unsigned Generations) {
  Expected<Solution> Best = checkAll(Seed.values());
  if (!Best || Seed.Coefficients.empty())
    return Best;

  size_t Fewest = SIZE_MAX;
  unsigned Stalled = Patience;
  for (unsigned G = 0; G < Generations && !Best->Misses.empty(); ++G) {
    if (Stalled++ == Patience) {
      Population = {mutate(Seed.values())};
      Fewest = SIZE_MAX;
    }
    if (Error E = breed())
      return E;
    Expected<Solution> Winner = checkAll(Population.front());
    if (!Winner)
      return Winner;
    if (Winner->Misses.size() < Fewest) {
      Fewest = Winner->Misses.size();
      Stalled = 0;
    }
    if (Fewest < Best->Misses.size())
      *Best = std::move(*Winner);
  }
  return Best;
}

Expected<Solution> search(Probe &P, const Constants &Seed, ArrayRef<Case> Cases,
                          unsigned Generations) {
  return Searcher(P, Seed, Cases).run(Generations);
}

} // namespace hb::fit
