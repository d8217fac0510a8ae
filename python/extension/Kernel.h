//===- Kernel.h - An array form, as the inner loop of a ufunc -------------===//

#ifndef HB_PYTHON_KERNEL_H
#define HB_PYTHON_KERNEL_H

#include "NumPy.h"

#include <cstdint>
#include <string_view>

namespace hb::python {

constexpr unsigned MaxOperands = 4;

/// What NumPy gives an inner loop. The inputs come before the outputs.
struct Operands {
  char *const *Data;
  const npy_intp *Steps;
  npy_intp Count;
};

class ExceptionFlags;

struct Kernel {
  /// \p Shape is as in builtins.def, where L would be a 64-bit int. The forms
  /// that take a scalar may be null.
  void define(std::string_view Shape, void *ArrayForm,
              void *ArrayScalarForm = nullptr, void *ScalarArrayForm = nullptr);

  /// Whether an element is computed from an earlier result, as in a reduction.
  bool isSequential(const Operands &Given) const;

  /// Shows \p Watcher, if there is one, each result beside its arguments.
  void apply(const Operands &Given, ExceptionFlags *Watcher = nullptr) const;

  unsigned operands() const { return Inputs + Outputs; }

  unsigned Inputs = 0, Outputs = 0;
  /// NumPy's number of each operand's type.
  char Types[MaxOperands] = {};
  void *Array = nullptr, *ArrayScalar = nullptr, *ScalarArray = nullptr;
};

} // namespace hb::python

#endif // HB_PYTHON_KERNEL_H
