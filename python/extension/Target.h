//===- Target.h - The C library's functions for this processor ------------===//

#ifndef HB_PYTHON_TARGET_H
#define HB_PYTHON_TARGET_H

#include "c-library/Table.h"

namespace hb::python {

/// Chooses the best target that the processor runs, or the one that
/// HALF_BUILTINS_PYTHON_TARGET names. Returns its name, or null with an
/// exception set.
const char *chooseTarget();

/// Those of the chosen target.
const Table &functions();

} // namespace hb::python

#endif // HB_PYTHON_TARGET_H
