//===- ExceptionFlags.h - The flags that a loop leaves --------------------===//
//
// NumPy turns the floating-point exception flags into warnings. Those that the
// builtins raise mean nothing, so the right ones are read off their results.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PYTHON_EXCEPTIONFLAGS_H
#define HB_PYTHON_EXCEPTIONFLAGS_H

#include "NumPy.h"

namespace hb::python {

/// One of NumPy's own inner loops.
struct NumPyLoop {
  PyUFuncGenericFunction Function = nullptr;
  void *Data = nullptr;
};

/// At its end, the flags are those of its start and those that \c inspect
/// found.
class ExceptionFlags {
public:
  ExceptionFlags() : ExceptionFlags(0, {}) {}
  /// For a function of one or two \p Inputs. A tiny result underflows only if
  /// it is inexact, which \p Underflows is asked. Without one, none is.
  ExceptionFlags(unsigned Inputs, NumPyLoop Underflows);
  ExceptionFlags(const ExceptionFlags &) = delete;
  ~ExceptionFlags();

  /// \p Arrays are the inputs and then the results, all of halves.
  void inspect(void *const *Arrays, npy_intp Count);

private:
  unsigned Inputs;
  NumPyLoop Underflows;
  int Wanted;
};

} // namespace hb::python

#endif // HB_PYTHON_EXCEPTIONFLAGS_H
