//===- Bounds.h - The error that each row of builtins.def may have --------===//

#ifndef HB_VERIFY_BOUNDS_H
#define HB_VERIFY_BOUNDS_H

#include "verify/Case.h"

namespace hb {

/// The distance between the values of a floating-point type around \p X.
double ulpOf(const Scalar &Type, double X);

bool isDenormalFloat(double X);

/// Case::Allow for \p Row.
std::optional<Allowance> allowanceFor(const Reference &Row, Contract Terms,
                                      const Batch &In, size_t Lane,
                                      size_t Result);

} // namespace hb

#endif // HB_VERIFY_BOUNDS_H
