//===- half-builtins.h - The builtins for C, C++, CUDA and HIP ------------===//
//
// Declares each half builtin of builtins.def with C linkage:
//
//   hb_f16   __hb_sin_f16(hb_f16);
//   void     __hb_sin_f16_array(hb_f16 *result, const hb_f16 *, size_t count);
//   hb_f16x2 __hb_sin_f16x2(hb_f16x2);    and x3, x4, x8 and x16, for clang
//
// -lhalf-builtins defines the first two, and a target's bitcode the first and
// the last. In CUDA and HIP those are device functions. True is 1, except that
// it is the short -1 in the lanes of vectors, as in OpenCL C.
//
// Arrays need no alignment. A result may start where an argument does, whatever
// their types, but must not overlap one otherwise.
//
// A function of two halves also takes a scalar in the place of either array:
//
//   __hb_pow_f16_array_scalar(result, xs, y, count)
//   __hb_pow_f16_scalar_array(result, x, ys, count)
//
// Define HB_C23_NAMES first to get sinf16 and its kin too. On x86-64 most
// scalar forms are inline, unless HB_NO_INLINE is defined; see bits.h.
//
//===----------------------------------------------------------------------===//

#pragma once

#if !defined(__clang__) && !defined(__FLT16_MAX__)
#error "this header needs _Float16, which GCC has from release 12 on"
#endif

#include <stddef.h>

__extension__ typedef _Float16 hb_f16;
typedef int hb_i32;
typedef unsigned short hb_u16;

#define HB_DEFINE_VECTORS(n)                                                   \
  typedef _Float16 hb_f16x##n __attribute__((ext_vector_type(n)));             \
  typedef int hb_i32x##n __attribute__((ext_vector_type(n)));                  \
  typedef short hb_i16x##n __attribute__((ext_vector_type(n)));                \
  typedef unsigned short hb_u16x##n __attribute__((ext_vector_type(n)));

#ifdef __clang__
HB_DEFINE_VECTORS(2)
HB_DEFINE_VECTORS(3)
HB_DEFINE_VECTORS(4)
HB_DEFINE_VECTORS(8)
HB_DEFINE_VECTORS(16)
#endif

#if defined(__CUDA__) || defined(__HIP__)
#define HB_API __attribute__((device, nothrow))
#else
#define HB_API __attribute__((nothrow))
#endif

// One macro for each shape. H, I, U and B are the types of half, int, ushort
// and truth at one width.
#define HB_H_H(f, H, I, U, B) HB_API H f(H);
#define HB_H_HH(f, H, I, U, B) HB_API H f(H, H);
#define HB_H_HHH(f, H, I, U, B) HB_API H f(H, H, H);
#define HB_H_HI(f, H, I, U, B) HB_API H f(H, I);
#define HB_H_U(f, H, I, U, B) HB_API H f(U);
#define HB_H_HPH(f, H, I, U, B) HB_API H f(H, H *);
#define HB_H_HPI(f, H, I, U, B) HB_API H f(H, I *);
#define HB_H_HHPI(f, H, I, U, B) HB_API H f(H, H, I *);
#define HB_I_H(f, H, I, U, B) HB_API I f(H);
#define HB_B_H(f, H, I, U, B) HB_API B f(H);
#define HB_B_HH(f, H, I, U, B) HB_API B f(H, H);
#define HB_F_F(f, H, I, U, B)
#define HB_F_FF(f, H, I, U, B)

#ifdef __clang__
#define HB_DECLARE_VECTOR(Shape, f, n)                                         \
  Shape(f##x##n, hb_f16x##n, hb_i32x##n, hb_u16x##n, hb_i16x##n)
#else
#define HB_DECLARE_VECTOR(Shape, f, n)
#endif

// An array form has the results, an array for each parameter, and their length.
#define HB_ARRAY(f, Result, ...)                                               \
  __attribute__((nothrow)) void f##_array(Result *, __VA_ARGS__, size_t);
#define HB_IN const hb_f16 *
#define HB_BINARY_ARRAY(f, Result)                                             \
  HB_ARRAY(f, Result, HB_IN, HB_IN)                                            \
  HB_ARRAY(f##_scalar, Result, hb_f16, HB_IN)                                  \
  __attribute__((nothrow)) void f##_array_scalar(Result *, HB_IN, hb_f16,      \
                                                 size_t);
#define HB_ARRAY_H_H(f) HB_ARRAY(f, hb_f16, HB_IN)
#define HB_ARRAY_H_HH(f) HB_BINARY_ARRAY(f, hb_f16)
#define HB_ARRAY_H_HHH(f) HB_ARRAY(f, hb_f16, HB_IN, HB_IN, HB_IN)
#define HB_ARRAY_H_HI(f) HB_ARRAY(f, hb_f16, HB_IN, const hb_i32 *)
#define HB_ARRAY_H_U(f) HB_ARRAY(f, hb_f16, const hb_u16 *)
#define HB_ARRAY_H_HPH(f) HB_ARRAY(f, hb_f16, HB_IN, hb_f16 *)
#define HB_ARRAY_H_HPI(f) HB_ARRAY(f, hb_f16, HB_IN, hb_i32 *)
#define HB_ARRAY_H_HHPI(f) HB_ARRAY(f, hb_f16, HB_IN, HB_IN, hb_i32 *)
#define HB_ARRAY_I_H(f) HB_ARRAY(f, hb_i32, HB_IN)
#define HB_ARRAY_B_H(f) HB_ARRAY(f, unsigned char, HB_IN)
#define HB_ARRAY_B_HH(f) HB_BINARY_ARRAY(f, unsigned char)
#define HB_ARRAY_F_F(f)
#define HB_ARRAY_F_FF(f)

#ifdef __cplusplus
extern "C" {
#endif

// A compiler for a device may have the macros of its host.
#if defined(__x86_64__) && !defined(HB_NO_INLINE) && !defined(__CUDACC__) &&   \
    !defined(__CUDA__) && !defined(__HIP__) && !defined(__NVPTX__) &&          \
    !defined(__AMDGCN__) && !defined(__SYCL_DEVICE_ONLY__)
#include "bits.h"
#endif

// clang-format off
#define HB_BUILTIN(Name, Shape, Family, Low, High)                             \
  HB_##Shape(__hb_##Name##_f16, hb_f16, hb_i32, hb_u16, int)                   \
  HB_ARRAY_##Shape(__hb_##Name##_f16)                                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 2)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 3)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 4)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 8)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 16)
// clang-format on
#include "builtins.def"

// The rest is only in -lhalf-builtins. Conversions round once, to nearest even.
float __hb_f16_to_f32(hb_f16);
hb_f16 __hb_f32_to_f16(float);
hb_f16 __hb_f64_to_f16(double);
HB_ARRAY(__hb_f16_to_f32, float, HB_IN)
HB_ARRAY(__hb_f32_to_f16, hb_f16, const float *)
HB_ARRAY(__hb_f64_to_f16, hb_f16, const double *)

HB_BINARY_ARRAY(__hb_add_f16, hb_f16)
HB_BINARY_ARRAY(__hb_subtract_f16, hb_f16)
HB_BINARY_ARRAY(__hb_multiply_f16, hb_f16)
HB_BINARY_ARRAY(__hb_divide_f16, hb_f16)

/// The target that it chose for this processor, such as "x86_64-v3".
const char *__hb_target(void);
#ifdef __cplusplus
}
#endif

#undef HB_API
#undef HB_ARRAY
#undef HB_ARRAY_B_H
#undef HB_ARRAY_B_HH
#undef HB_ARRAY_F_F
#undef HB_ARRAY_F_FF
#undef HB_ARRAY_H_H
#undef HB_ARRAY_H_HH
#undef HB_ARRAY_H_HHH
#undef HB_ARRAY_H_HHPI
#undef HB_ARRAY_H_HI
#undef HB_ARRAY_H_HPH
#undef HB_ARRAY_H_HPI
#undef HB_ARRAY_H_U
#undef HB_ARRAY_I_H
#undef HB_BINARY_ARRAY
#undef HB_B_H
#undef HB_B_HH
#undef HB_DECLARE_VECTOR
#undef HB_DEFINE_VECTORS
#undef HB_F_F
#undef HB_F_FF
#undef HB_H_H
#undef HB_H_HH
#undef HB_H_HHH
#undef HB_H_HHPI
#undef HB_H_HI
#undef HB_H_HPH
#undef HB_H_HPI
#undef HB_H_U
#undef HB_I_H
#undef HB_IN

#ifdef HB_C23_NAMES
#include "c23.h"
#endif
