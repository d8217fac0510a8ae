//===- InNumPy.h - Our loops in the place of NumPy's ----------------------===//

#ifndef HB_PYTHON_INNUMPY_H
#define HB_PYTHON_INNUMPY_H

#include <cstddef>

namespace hb::python {

/// Finds NumPy's ufuncs. False, with an exception set, if that fails.
bool prepareReplacements();

/// These nest, in any order among threads. The caller holds the GIL.
void replaceLoops();
void restoreLoops();

/// How often NumPy has computed with one of our loops. An exact operation's
/// results do not show that.
size_t replacedLoopCalls();

} // namespace hb::python

#endif // HB_PYTHON_INNUMPY_H
