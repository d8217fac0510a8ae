//===- intrinsics.c - A sheet from LLVM's intrinsics ----------------------===//
//
// This knows nothing of the library. It is C, or OpenCL C where clang's C has
// no _Float16.
//
//===----------------------------------------------------------------------===//

#include "sheet.h"

#ifdef __OPENCL_C_VERSION__
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#else
typedef _Float16 half;
#define global
#endif

static half from(unsigned short bits) {
  return ((union {
           unsigned short bits;
           half value;
         }){bits})
      .value;
}

static unsigned bits(half value) {
  return ((union {
           half value;
           unsigned short bits;
         }){value})
      .bits;
}

#define BUILTIN(f, ...)                                                        \
  FILL(sheet, i, f, bits(__builtin_##f##f16(__VA_ARGS__)), 0)

// Not every release of clang has a builtin for these, nor of LLVM an intrinsic.
#define BY_NAME(f, name, parameters, ...)                                      \
  extern half llvm_##f parameters __asm__("llvm." name);                       \
  FILL(sheet, i, f, bits(llvm_##f(__VA_ARGS__)), 0)
#define UNARY(f) BY_NAME(f, #f ".f16", (half), x)

void column(global Cell *sheet, unsigned i) {
  const half x = from(i), y = from(SECOND(i)), z = from(THIRD(i));
  // clang-format off
  BUILTIN(ceil, x)  BUILTIN(cos, x)   BUILTIN(exp, x)  BUILTIN(exp2, x)
  BUILTIN(fabs, x)  BUILTIN(floor, x) BUILTIN(log, x)  BUILTIN(log10, x)
  BUILTIN(log2, x)  BUILTIN(rint, x)  BUILTIN(round, x) BUILTIN(sin, x)
  BUILTIN(sqrt, x)  BUILTIN(trunc, x)
  BUILTIN(copysign, x, y) BUILTIN(fmax, x, y) BUILTIN(fmin, x, y)
  BUILTIN(fmod, x, y)     BUILTIN(pow, x, y)  BUILTIN(fma, x, y, z)
  UNARY(acos) UNARY(asin) UNARY(atan) UNARY(cosh)
  UNARY(exp10) UNARY(sinh) UNARY(tan) UNARY(tanh)
  BY_NAME(atan2, "atan2.f16", (half, half), x, y)
  BY_NAME(ldexp, "ldexp.f16.i32", (half, int), x, EXPONENT(i))
  BY_NAME(pown, "powi.f16.i32", (half, int), x, EXPONENT(i))
  // clang-format on
}

#ifdef KERNEL
kernel void fill(global Cell *sheet) { column(sheet, KERNEL); }
#endif
