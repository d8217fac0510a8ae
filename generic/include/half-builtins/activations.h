//===- activations.h - Functions beyond OpenCL, for OpenCL C --------------===//
//
// Declares hb_sigmoid, hb_silu, hb_gelu, hb_gelu_tanh, hb_softplus, hb_mish and
// hb_erfinv, for half and its vectors, and defines HB_ACTIVATIONS. It also
// enables cl_khr_fp16, and does nothing without that extension.
//
// `half-builtins compile` and the layer put this before every program. So it
// uses no word that a program's -D options may define.
//
//===----------------------------------------------------------------------===//

#if defined(cl_khr_fp16) && !defined(HB_ACTIVATIONS) &&                        \
    (defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__))
#define HB_ACTIVATIONS 1

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// With -cl-no-stdinc, the usual names do not exist yet.
typedef half __hb_half2 __attribute__((__ext_vector_type__(2)));
typedef half __hb_half3 __attribute__((__ext_vector_type__(3)));
typedef half __hb_half4 __attribute__((__ext_vector_type__(4)));
typedef half __hb_half8 __attribute__((__ext_vector_type__(8)));
typedef half __hb_half16 __attribute__((__ext_vector_type__(16)));

#define __HB_DECLARE(f, type)                                                  \
  type __attribute__((__overloadable__, __const__)) f(type);

// Without the last overload, a float would be rounded to half without a word.
#define HB_EXTENSION(f, shape, family, low, high)                              \
  __HB_DECLARE(hb_##f, half)                                                   \
  __HB_DECLARE(hb_##f, __hb_half2)                                             \
  __HB_DECLARE(hb_##f, __hb_half3)                                             \
  __HB_DECLARE(hb_##f, __hb_half4)                                             \
  __HB_DECLARE(hb_##f, __hb_half8)                                             \
  __HB_DECLARE(hb_##f, __hb_half16)                                            \
  __attribute__((__unavailable__("it takes half"))) __HB_DECLARE(hb_##f, float)
#define HB_BUILTIN(f, shape, family, low, high)
#include "builtins.def"

#undef __HB_DECLARE
#endif
