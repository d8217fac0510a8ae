//===- Workloads.h - What the whole kernels are given to do ---------------===//

#ifndef HB_BENCH_WORKLOADS_H
#define HB_BENCH_WORKLOADS_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <string>
#include <vector>

namespace hb::bench {

/// One launch of a kernel, which takes two arrays of inputs, one of results,
/// and then \c Sizes.
struct Launch {
  std::string Kernel;
  std::array<size_t, 2> Global, Local;
  /// How many values it makes, or how many terms its sums have in all.
  size_t Work;
  std::vector<int> Sizes = {};
  std::string Options = {};
  /// Tells apart the rows of one kernel.
  std::string Suffix = {};

  std::string name() const { return Kernel + Suffix; }
};

struct Workload {
  /// The length of each array.
  size_t Values;
  /// The range of the values in each array of inputs.
  std::array<std::pair<float, float>, 2> Ranges;
  /// Float is credited with the fastest of the launches that have one name.
  std::vector<Launch> Half, Float;
};

/// The workload of a form of the suite "programs".
Workload workloadOf(llvm::StringRef Form);

} // namespace hb::bench

#endif // HB_BENCH_WORKLOADS_H
