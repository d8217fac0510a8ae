//===- Comparisons.cpp - The ratios that sum up a run ---------------------===//

#include "bench/Comparisons.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::bench {

static ArrayRef<Comparison> comparisons() {
  // clang-format off
  static const Comparison Comparisons[] = {
      {"cpu", "", {"SLEEF", "libmvec"}, {"Transcendental"},
       "SLEEF or libmvec, transcendentals"},
      {"cpu", "", {"table"}, {"Transcendental", "Quartet"},
       "a table of all results"},
      {"cpu", "", {"libclc"}, {},
       "libclc, math and conversions"},
      {"arrays", "", {"NumPy", "libmvec"}, {"Transcendental"},
       "NumPy or libmvec, transcendentals"},
      {"arrays", "", {"NumPy", "libmvec"}, {"Math"},
       "NumPy or libmvec, other math"},
      {"programs", "", {"float"}, {}, "the same text in float"},
      {"programs", "", {"Intel"}, {}, "half on Intel's runtime"},
      {"routes", "", {"clang"}, {}, "clang's PTX"},
      {"nvidia", "compute-bound", {"cuda_fp16.h"}, {"Transcendental"},
       "cuda_fp16.h, transcendentals"},
      {"nvidia", "compute-bound", {"libdevice"}, {"Transcendental"},
       "libdevice, transcendentals"},
      {"nvidia", "compute-bound", {"cuda.h"}, {}, "itself through cuda.h"},
      {"nvidia", "streaming", {DeviceCopy}, {"exp", "log", "sin", "cos", "tanh"},
       "a device copy: exp, log, sin, cos, tanh"}};
  // clang-format on
  return Comparisons;
}

static bool applies(const Comparison &G, const Table &T) {
  return G.Suite == T.Suite && (G.Form.empty() || G.Form == T.Form) &&
         none_of(T.Contestants, [&](const Contestant &C) {
           return C.Skipped && is_contained(G.Peers, C.Name);
         });
}

static bool covers(const Comparison &G, const Row &R) {
  return G.Scope.empty() || is_contained(G.Scope, R.Family) ||
         is_contained(G.Scope, R.Function);
}

std::vector<Standing> standings(ArrayRef<Table> Tables) {
  std::vector<Standing> All;
  for (const Table &T : Tables)
    for (const Comparison &G : comparisons()) {
      if (!applies(G, T))
        continue;
      std::vector<std::pair<double, std::string>> Ratios;
      for (const Row &R : T.Rows)
        if (double Ratio = T.ratio(R, G.Peers); Ratio != 0 && covers(G, R))
          Ratios.emplace_back(Ratio, R.Function);
      if (Ratios.empty())
        continue;
      sort(Ratios);
      double Mean = geometricMean(to_vector(make_first_range(Ratios)));
      All.push_back({&G, &T, std::move(Ratios), Mean});
    }
  return All;
}

} // namespace hb::bench
