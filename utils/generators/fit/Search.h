//===- Search.h - Tuning constants until nothing is misrounded ------------===//

#ifndef HB_FIT_SEARCH_H
#define HB_FIT_SEARCH_H

#include "generators/fit/Probe.h"

namespace hb::fit {

struct Miss {
  Case Input;
  uint16_t Got;
};

struct Solution {
  std::vector<double> Values;
  std::vector<Miss> Misses;
};

/// Searches near \p Seed for the constants that misround the fewest of \p
/// Cases.
/// \p P has the builtin loaded. The same arguments give the same result.
llvm::Expected<Solution> search(Probe &P, const Constants &Seed,
                                llvm::ArrayRef<Case> Cases,
                                unsigned Generations);

} // namespace hb::fit

#endif // HB_FIT_SEARCH_H
