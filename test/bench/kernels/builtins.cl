//===- builtins.cl - One kernel for each benchmarked builtin --------------===//
//
// This source serves our library and every peer that speaks OpenCL C. Define
// WIDTH as the vector width, or as nothing for scalars, and one of:
//
//   LOOP       plain functions that loop over `count` values
//   WORK_ITEM  an expression for the one vector that a kernel handles
//
// With FORMULAS there are only the activations, composed of other builtins.
//
//===----------------------------------------------------------------------===//

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define PASTE_(a, b, c) a##b##c
#define PASTE(a, b, c) PASTE_(a, b, c)
#define VECTOR(type) PASTE(type, WIDTH, )

#ifdef LOOP
#define ENTRY void
#define FOR_EACH_VECTOR                                                        \
  for (size_t i = 0; i < count / vec_step(VECTOR(half)); ++i)
#else
#define ENTRY kernel void
#define FOR_EACH_VECTOR size_t i = WORK_ITEM;
#endif

// R is the result's type and E that of the one stored through a pointer.
#define KERNEL(name, R, E, X, Y, ...)                                          \
  ENTRY bench_##name(                                                          \
      global VECTOR(R) *restrict out, global VECTOR(E) *restrict extra,        \
      const global VECTOR(X) *restrict x, const global VECTOR(Y) *restrict y,  \
      const global VECTOR(half) *restrict z, ulong count) {                    \
    FOR_EACH_VECTOR { __VA_ARGS__; }                                           \
  }
#define ONE_RESULT(f, R, X, Y, ...)                                            \
  KERNEL(f, R, half, X, Y, out[i] = f(__VA_ARGS__))
#define TWO_RESULTS(f, E, ...)                                                 \
  KERNEL(f, half, E, half, half, VECTOR(E) e; out[i] = f(__VA_ARGS__, &e);     \
         extra[i] = e)

#define H_H(f) ONE_RESULT(f, half, half, half, x[i])
#define H_U(f) ONE_RESULT(f, half, ushort, half, x[i])
#define I_H(f) ONE_RESULT(f, int, half, half, x[i])
#define H_HH(f) ONE_RESULT(f, half, half, half, x[i], y[i])
#define H_HI(f) ONE_RESULT(f, half, half, int, x[i], y[i])
#define H_HHH(f) ONE_RESULT(f, half, half, half, x[i], y[i], z[i])
#define H_HPH(f) TWO_RESULTS(f, half, x[i])
#define H_HPI(f) TWO_RESULTS(f, int, x[i])
#define H_HHPI(f) TWO_RESULTS(f, int, x[i], y[i])
#define F_F(f) ONE_RESULT(f, float, float, float, x[i])
#define F_FF(f) ONE_RESULT(f, float, float, float, x[i], y[i])

#ifdef HB_ACTIVATIONS
#define HB_ACTIVATION(f)                                                       \
  KERNEL(f, half, half, half, half, out[i] = hb_##f(x[i]))
#endif

#define BASELINE KERNEL(baseline, half, half, half, half, out[i] = x[i])
#define HB_CONVERSION(To, Suffix, From, Low, High)                             \
  KERNEL(convert_##To##Suffix##_##From, To, half, From, half,                  \
         out[i] = PASTE(convert_##To, WIDTH, Suffix)(x[i]))

#ifdef FORMULAS
#include "formulas.h"
#define HB_BUILTIN(...)
#define HB_EXTENSION(f, ...) H_H(f)
#include "half-builtins/builtins.def"
#else
#include "all.h"
#endif

#ifdef QUARTETS
#define BITS(f) PASTE(as_ushort, WIDTH, )(f(x[i]))
#define HB_QUARTET(f, g, h, k)                                                 \
  KERNEL(f##_##g##_##h##_##k, ushort, half, half, half,                        \
         out[i] = BITS(f) ^ BITS(g) ^ BITS(h) ^ BITS(k))
#include "../quartets.def"
#endif
