//===- Comparisons.h - The ratios that sum up a run -----------------------===//

#ifndef HB_BENCH_COMPARISONS_H
#define HB_BENCH_COMPARISONS_H

#include "bench/Results.h"

namespace hb::bench {

struct Comparison {
  std::string Suite;
  /// Empty: every form of the suite.
  std::string Form;
  /// The best of these is the one to beat, function by function.
  std::vector<std::string> Peers;
  /// A family or some functions. Empty: every function.
  std::vector<std::string> Scope;
  std::string Description;
};

/// How one table fares in one comparison.
struct Standing {
  const Comparison *Against;
  const Table *Where;
  /// Functions and their ratios, the lowest first. Never empty.
  std::vector<std::pair<double, std::string>> Ratios;
  double Mean;
};

/// Leaves out comparisons with a peer that was skipped, since beating the
/// remaining ones shows nothing.
std::vector<Standing> standings(llvm::ArrayRef<Table> Tables);

} // namespace hb::bench

#endif // HB_BENCH_COMPARISONS_H
