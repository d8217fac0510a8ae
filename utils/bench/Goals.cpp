//===- Goals.cpp - The ratios that the project aims for -------------------===//

#include "bench/Goals.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::bench {

static ArrayRef<Goal> goals() {
  // clang-format off
  static const Goal Goals[] = {
      {"cpu", "", {"SLEEF", "libmvec"}, {"Transcendental"},
       "SLEEF or libmvec, transcendentals", 2.0, 1.0},
      {"cpu", "", {"libclc"}, {},
       "libclc, math and conversions", 3.0, 0.95},
      {"nvidia", "compute-bound", {"cuda_fp16.h"}, {"Transcendental"},
       "cuda_fp16.h, transcendentals", 1.25, 0.97},
      {"nvidia", "compute-bound", {"libdevice"}, {"Transcendental"},
       "libdevice, transcendentals", 1.7, 1.0},
      {"nvidia", "streaming", {DeviceCopy}, {"exp", "log", "sin", "cos", "tanh"},
       "a device copy: exp, log, sin, cos, tanh", 0.95, 0.90}};
  // clang-format on
  return Goals;
}

static bool applies(const Goal &G, const Table &T) {
  return G.Suite == T.Suite && (G.Form.empty() || G.Form == T.Form) &&
         none_of(T.Contestants, [&](const Contestant &C) {
           return C.Skipped && is_contained(G.Peers, C.Name);
         });
}

static bool covers(const Goal &G, const Row &R) {
  return G.Scope.empty() || is_contained(G.Scope, R.Family) ||
         is_contained(G.Scope, R.Function);
}

std::vector<Standing> standings(ArrayRef<Table> Tables) {
  std::vector<Standing> All;
  for (const Table &T : Tables)
    for (const Goal &G : goals()) {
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
