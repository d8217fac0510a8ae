//===- Ufuncs.h - The package's own ufuncs --------------------------------===//

#ifndef HB_PYTHON_UFUNCS_H
#define HB_PYTHON_UFUNCS_H

#include "NumPy.h"

namespace hb::python {

/// Adds one for each builtin of halves and each operator. False, with an
/// exception set, if that fails.
bool addUfuncs(PyObject *Module);

} // namespace hb::python

#endif // HB_PYTHON_UFUNCS_H
