//===- Cases.h - The inputs that a fit must get right ---------------------===//

#ifndef HB_FIT_CASES_H
#define HB_FIT_CASES_H

#include "verify/reference/Reference.h"

#include <vector>

namespace hb::fit {

struct Case {
  /// The bits of the first argument, and of the second if there is one.
  uint32_t X, Y;
  /// The bits of the result, with HalfQuietNaN for every NaN.
  uint16_t Wanted;
};

/// Every input of a builtin of one argument. For one of two, the pairs whose
/// result is so near a tie that two floats could misround it. The exhaustive
/// check, not the fit, is what vouches for the other pairs.
std::vector<Case> casesOf(const Reference &Builtin);

} // namespace hb::fit

#endif // HB_FIT_CASES_H
