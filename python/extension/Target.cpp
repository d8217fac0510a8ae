//===- Target.cpp - The C library's functions for this processor ----------===//
//
// The C library asks glibc about the processor, which takes release 2.33. A
// wheel must run on 2.28, so this asks the processor itself.
//
//===----------------------------------------------------------------------===//

#include "Target.h"

#include "NumPy.h"

#include <cstdlib>
#include <cstring>

#ifdef __x86_64__
#include <cpuid.h>

namespace {

struct Registers {
  unsigned A = 0, B = 0, C = 0, D = 0;
};

Registers cpuid(unsigned Leaf) {
  Registers R;
  __get_cpuid_count(Leaf, 0, &R.A, &R.B, &R.C, &R.D);
  return R;
}

} // namespace

// The builtin also knows whether the system saves the registers, but older
// compilers lack two of its names.
#define HB_HAS(Feature) HB_HAS_##Feature
#define HB_HAS_AVX2 __builtin_cpu_supports("avx2")
#define HB_HAS_AVX512BW __builtin_cpu_supports("avx512bw")
#define HB_HAS_AVX512DQ __builtin_cpu_supports("avx512dq")
#define HB_HAS_AVX512VL __builtin_cpu_supports("avx512vl")
#define HB_HAS_AVX512_FP16 ((cpuid(7).D & bit_AVX512FP16) != 0)
#define HB_HAS_BMI2 __builtin_cpu_supports("bmi2")
#define HB_HAS_F16C ((cpuid(1).C & bit_F16C) != 0)
#define HB_HAS_FMA __builtin_cpu_supports("fma")
#else
#include <sys/auxv.h>
#define HB_HAS(Feature) ((getauxval(AT_HWCAP) & HWCAP_##Feature) != 0)
#endif

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
#define HB_TARGET(Name, Symbol, Condition)                                     \
  extern "C" [[gnu::visibility("hidden")]] const hb::Table Symbol;
#include "c-library/Targets.def"
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

namespace hb::python {

static const Table *Chosen;

const char *chooseTarget() {
  const struct {
    const char *Name;
    const Table *Functions;
    bool Runs;
  } Targets[] = {
#define HB_TARGET(Name, Symbol, Condition) {Name, &(Symbol), Condition},
#include "c-library/Targets.def"
  };
  const char *Wanted = std::getenv("HALF_BUILTINS_PYTHON_TARGET");
  for (const auto &[Name, Functions, Runs] : Targets)
    if (Runs && (!Wanted || !*Wanted || std::strcmp(Wanted, Name) == 0)) {
      Chosen = Functions;
      return Name;
    }
  PyErr_Format(PyExc_ImportError,
               "HALF_BUILTINS_PYTHON_TARGET is '%s', which is no target of "
               "half_builtins that this processor runs",
               Wanted);
  return nullptr;
}

const Table &functions() { return *Chosen; }

} // namespace hb::python
