//===- Promotion.cpp - Which arguments a ufunc takes ----------------------===//
//
// NumPy gives a Python number the type of the array beside it. Without such an
// array it becomes a float64, which a type resolver cannot tell from an array
// that must be refused. So numbers are converted before NumPy sees the call.
//
//===----------------------------------------------------------------------===//

#include "Promotion.h"

#include "Kernel.h"

#include <algorithm>

namespace hb::python {

/// The type of the input \p N in the last loop, which takes the most.
static int inputType(const PyUFuncObject &Ufunc, int N) {
  return Ufunc.types[((Ufunc.ntypes - 1) * Ufunc.nargs) + N];
}

static bool wouldBeRounded(PyArrayObject *Array) {
  return Array && PyArray_ISNUMBER(Array) &&
         !PyArray_CanCastSafely(PyArray_TYPE(Array), NPY_HALF);
}

static int resolveTypes(PyUFuncObject *Ufunc, NPY_CASTING Casting,
                        PyArrayObject **Arrays, PyObject *Signature,
                        PyArray_Descr **Resolved) {
  for (int N = 0; N != Ufunc->nin; ++N) {
    if (inputType(*Ufunc, N) != NPY_HALF || !wouldBeRounded(Arrays[N]))
      continue;
    PyErr_Format(PyExc_TypeError,
                 "half_builtins.%s takes float16, and would have to round its "
                 "%S argument; if that is meant, convert it with "
                 ".astype(numpy.float16)",
                 Ufunc->name, PyArray_DESCR(Arrays[N]));
    return -1;
  }
  return PyUFunc_DefaultTypeResolver(Ufunc, Casting, Arrays, Signature,
                                     Resolved);
}

// The stable ABI has the vectorcall protocol only from Python 3.12 on.
using Vectorcall = PyObject *(PyObject *, PyObject *const *, size_t,
                              PyObject *);
constexpr size_t CountBits = SIZE_MAX >> 1;

static Vectorcall *NumPyCall;

static PyObject *callWithNumbers(PyObject *Self, PyObject *const *Arguments,
                                 size_t CountAndFlag, PyObject *Keywords) {
  const auto &Ufunc = *reinterpret_cast<PyUFuncObject *>(Self);
  const size_t Count = CountAndFlag & CountBits;
  const size_t Total = Count + (Keywords ? PyTuple_Size(Keywords) : 0);
  // No valid call has as many.
  PyObject *Converted[32];
  if (Count < size_t(Ufunc.nin) || Total > std::size(Converted))
    return NumPyCall(Self, Arguments, CountAndFlag, Keywords);

  std::copy_n(Arguments, Total, Converted);
  Owned Scalars[MaxOperands];
  for (int N = 0; N != Ufunc.nin; ++N) {
    const int Type = inputType(Ufunc, N);
    const bool IsNumber =
        PyLong_CheckExact(Arguments[N]) ||
        (PyFloat_CheckExact(Arguments[N]) && Type == NPY_HALF);
    if (!IsNumber)
      continue;
    const Owned Class(PyArray_TypeObjectFromType(Type));
    Scalars[N].reset(
        PyObject_CallFunctionObjArgs(Class.get(), Arguments[N], nullptr));
    if (!Scalars[N])
      return nullptr;
    Converted[N] = Scalars[N].get();
  }
  return NumPyCall(Self, Converted, Count, Keywords);
}

void setPromotion(PyUFuncObject &Ufunc) {
  Ufunc.type_resolver = resolveTypes;
  NumPyCall = reinterpret_cast<Vectorcall *>(Ufunc.vectorcall);
  Ufunc.vectorcall =
      reinterpret_cast<decltype(Ufunc.vectorcall)>(callWithNumbers);
}

} // namespace hb::python
