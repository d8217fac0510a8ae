//===- Ufuncs.cpp - The package's own ufuncs ------------------------------===//

#include "Ufuncs.h"

#include "ExceptionFlags.h"
#include "Kernel.h"
#include "Promotion.h"
#include "Target.h"

#include <algorithm>

namespace hb::python {
namespace {

/// A member of the C library's table, without its prefix __hb_.
struct Form {
  std::string_view Name;
  void *Table::*Member;
};

constexpr Form Forms[] = {
#define HB_EXPORT(Name, ...) {#Name, &Table::Name},
#include "c-library/Functions.def"
};

struct Row {
  const char *Name;
  std::string_view Shape;
  const char *Manual;
  bool IsOperator = false;
};

constexpr Row Rows[] = {
#define HB_BUILTIN(Name, Shape, Family, Low, High)                             \
  {#Name, #Shape, "The function " #Name " of half-builtins, on float16."},
#include "half-builtins/builtins.def"
    {"add", "H_HH", "x1 + x2 on float16, correctly rounded.", true},
    {"subtract", "H_HH", "x1 - x2 on float16, correctly rounded.", true},
    {"multiply", "H_HH", "x1 * x2 on float16, correctly rounded.", true},
    {"divide", "H_HH", "x1 / x2 on float16, correctly rounded.", true},
};

struct Loop {
  Kernel Code;
  /// NumPy keeps a running sum or product in float, and so must we.
  NumPyLoop Reduction;
};

/// What a ufunc points to. One that takes an int has a second loop for int64.
struct Definition {
  Loop Loops[2] = {};
  PyUFuncGenericFunction Functions[2] = {};
  void *Data[2] = {};
  char Types[2 * MaxOperands] = {};
};

} // namespace

/// The code of __hb_<Name><Suffix>, or null.
static void *findForm(std::string_view Name, std::string_view Suffix) {
  for (const Form &F : Forms)
    if (F.Name.size() == Name.size() + Suffix.size() &&
        F.Name.starts_with(Name) && F.Name.ends_with(Suffix))
      return functions().*F.Member;
  return nullptr;
}

static void runLoop(char **Data, const npy_intp *Count, const npy_intp *Steps,
                    void *Context) {
  const auto &[Code, Reduction] = *static_cast<const Loop *>(Context);
  const Operands Given = {Data, Steps, *Count};
  const ExceptionFlags Unchanged;
  if (Reduction.Function && Code.isSequential(Given))
    Reduction.Function(Data, Count, Steps, Reduction.Data);
  else
    Code.apply(Given);
}

static int identityOf(std::string_view Name) {
  if (Name == "add" || Name == "hypot")
    return PyUFunc_Zero;
  if (Name == "multiply")
    return PyUFunc_One;
  const bool Chooses = Name.find("max") != std::string_view::npos ||
                       Name.find("min") != std::string_view::npos;
  return Chooses ? PyUFunc_ReorderableNone : PyUFunc_None;
}

static bool findReduction(const char *Name, Loop &L) {
  const Owned Object = numpyUfunc(Name);
  if (!Object)
    return false;
  const PyUFuncObject &Ufunc = *asUfunc(Object);
  for (int N = 0; N != Ufunc.ntypes && !L.Reduction.Function; ++N)
    if (std::equal(L.Code.Types, L.Code.Types + 3, Ufunc.types + (3 * N)))
      L.Reduction = {Ufunc.functions[N], Ufunc.data ? Ufunc.data[N] : nullptr};
  return true;
}

static Owned makeUfunc(const Row &R, Definition &D) {
  const int Count = R.Shape == "H_HI" ? 2 : 1;
  for (int N = 0; N != Count; ++N) {
    Kernel &Code = D.Loops[N].Code;
    Code.define(N == 0 ? R.Shape : "H_HL", findForm(R.Name, "_f16_array"),
                findForm(R.Name, "_f16_array_scalar"),
                findForm(R.Name, "_f16_scalar_array"));
    std::copy_n(Code.Types, Code.operands(), D.Types + (N * Code.operands()));
    D.Functions[N] = runLoop;
    D.Data[N] = &D.Loops[N];
  }
  if (R.IsOperator && !findReduction(R.Name, D.Loops[0]))
    return nullptr;
  const Kernel &Code = D.Loops[0].Code;
  Owned Ufunc(PyUFunc_FromFuncAndData(D.Functions, D.Data, D.Types, Count,
                                      Code.Inputs, Code.Outputs,
                                      identityOf(R.Name), R.Name, R.Manual, 0));
  if (Ufunc)
    setPromotion(*asUfunc(Ufunc));
  return Ufunc;
}

bool addUfuncs(PyObject *Module) {
  static constinit Definition Definitions[std::size(Rows)];
  for (size_t N = 0; N != std::size(Rows); ++N) {
    // The half_* functions take floats.
    if (Rows[N].Shape.starts_with('F'))
      continue;
    const Owned Ufunc = makeUfunc(Rows[N], Definitions[N]);
    if (PyModule_AddObjectRef(Module, Rows[N].Name, Ufunc.get()) < 0)
      return false;
  }
  return true;
}

} // namespace hb::python
