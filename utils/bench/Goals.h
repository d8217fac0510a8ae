//===- Goals.h - The ratios that the project aims for ---------------------===//

#ifndef HB_BENCH_GOALS_H
#define HB_BENCH_GOALS_H

#include "bench/Results.h"

namespace hb::bench {

struct Goal {
  std::string Suite;
  /// Empty: every form of the suite.
  std::string Form;
  /// The best of these is the one to beat, function by function.
  std::vector<std::string> Peers;
  /// A family or some functions. Empty: every function.
  std::vector<std::string> Scope;
  std::string Description;
  double Mean;
  double Least;
};

/// How one table fares against one goal.
struct Standing {
  const Goal *Aim;
  const Table *Where;
  /// Functions and their ratios, the lowest first. Never empty.
  std::vector<std::pair<double, std::string>> Ratios;
  double Mean;

  bool isMet() const {
    return Mean >= Aim->Mean && Ratios.front().first >= Aim->Least;
  }
};

/// Leaves out goals with a peer that was skipped, since beating the remaining
/// ones shows nothing.
std::vector<Standing> standings(llvm::ArrayRef<Table> Tables);

} // namespace hb::bench

#endif // HB_BENCH_GOALS_H
