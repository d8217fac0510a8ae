//===- NearTies.h - The pairs that are hardest to round -------------------===//

#ifndef HB_VERIFY_REFERENCE_NEARTIES_H
#define HB_VERIFY_REFERENCE_NEARTIES_H

#include "verify/reference/Reference.h"

#include <vector>

namespace hb {

/// The arguments of pow, pown, rootn, atan2, atan2pi or hypot whose result is
/// so near a tie that two floats could misround it, up to signs and scales that
/// change nothing. This takes some seconds.
std::vector<Operands> nearTies(std::string_view Name);

} // namespace hb

#endif // HB_VERIFY_REFERENCE_NEARTIES_H
