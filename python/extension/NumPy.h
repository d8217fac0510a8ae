//===- NumPy.h - Python's and NumPy's C interfaces ------------------------===//

#ifndef HB_PYTHON_NUMPY_H
#define HB_PYTHON_NUMPY_H

#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL HalfBuiltinsArrayAPI
#define PY_UFUNC_UNIQUE_SYMBOL HalfBuiltinsUfuncAPI
#ifndef HB_IMPORTS_NUMPY
#define NO_IMPORT_ARRAY
#define NO_IMPORT_UFUNC
#endif

#include <Python.h>

#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

#include <memory>

namespace hb::python {

struct Release {
  void operator()(PyObject *Object) const { Py_DECREF(Object); }
};
using Owned = std::unique_ptr<PyObject, Release>;

inline PyUFuncObject *asUfunc(const Owned &Object) {
  return reinterpret_cast<PyUFuncObject *>(Object.get());
}

/// Null, with an exception set, if NumPy has no ufunc of that name.
inline Owned numpyUfunc(const char *Name) {
  const Owned Module(PyImport_ImportModule("numpy._core.umath"));
  Owned Found(Module ? PyObject_GetAttrString(Module.get(), Name) : nullptr);
  if (!Found || PyObject_TypeCheck(Found.get(), &PyUFunc_Type))
    return Found;
  PyErr_Format(PyExc_TypeError, "numpy.%s is not a ufunc", Name);
  return nullptr;
}

} // namespace hb::python

#endif // HB_PYTHON_NUMPY_H
