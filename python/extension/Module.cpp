//===- Module.cpp - half_builtins._extension ------------------------------===//

#define HB_IMPORTS_NUMPY
#include "NumPy.h"

#include "InNumPy.h"
#include "Target.h"
#include "Ufuncs.h"

using namespace hb::python;

template <void (*Action)()> static PyObject *perform(PyObject *, PyObject *) {
  Action();
  return Py_NewRef(Py_None);
}

static PyObject *countCalls(PyObject *, PyObject *) {
  return PyLong_FromSize_t(replacedLoopCalls());
}

static PyMethodDef Methods[] = {
    {"_replace_loops", perform<replaceLoops>, METH_NOARGS, nullptr},
    {"_restore_loops", perform<restoreLoops>, METH_NOARGS, nullptr},
    {"_replaced_loop_calls", countCalls, METH_NOARGS, nullptr},
    {}};

static PyModuleDef ModuleDefinition = {
    PyModuleDef_HEAD_INIT,  "half_builtins._extension",
    /*m_doc=*/nullptr,
    /*m_size=*/-1,          Methods,
    /*m_slots=*/nullptr,
    /*m_traverse=*/nullptr,
    /*m_clear=*/nullptr,
    /*m_free=*/nullptr};

// NOLINTNEXTLINE(readability-identifier-naming)
PyMODINIT_FUNC PyInit__extension() {
  if (PyArray_ImportNumPyAPI() < 0 || PyUFunc_ImportUFuncAPI() < 0)
    return nullptr;
  const char *Target = chooseTarget();
  Owned Module(Target ? PyModule_Create(&ModuleDefinition) : nullptr);
  if (!Module || !addUfuncs(Module.get()) || !prepareReplacements() ||
      PyModule_AddStringConstant(Module.get(), "_target", Target) < 0 ||
      PyModule_AddStringConstant(Module.get(), "_version", HB_VERSION) < 0)
    return nullptr;
  return Module.release();
}
