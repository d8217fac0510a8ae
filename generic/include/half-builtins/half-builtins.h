//===- half-builtins.h - The builtins for C, C++, CUDA and HIP ------------===//
//
// Declares each half builtin of builtins.def with C linkage, for clang:
//
//   hb_f16   __hb_sin_f16(hb_f16);
//   hb_f16x2 __hb_sin_f16x2(hb_f16x2);    and x3, x4, x8 and x16
//
// The definitions are in the target's bitcode file, which the compilation must
// link. In CUDA and HIP these are device functions. As in OpenCL C, true is the
// int 1 for scalars, and the short -1 in the lanes of vectors.
//
//===----------------------------------------------------------------------===//

#pragma once

#ifndef __clang__
#error "half-builtins is LLVM bitcode, so this header needs clang"
#endif

typedef _Float16 hb_f16;
typedef int hb_i32;
typedef unsigned short hb_u16;

#define HB_DEFINE_VECTORS(n)                                                   \
  typedef _Float16 hb_f16x##n __attribute__((ext_vector_type(n)));             \
  typedef int hb_i32x##n __attribute__((ext_vector_type(n)));                  \
  typedef short hb_i16x##n __attribute__((ext_vector_type(n)));                \
  typedef unsigned short hb_u16x##n __attribute__((ext_vector_type(n)));

HB_DEFINE_VECTORS(2)
HB_DEFINE_VECTORS(3)
HB_DEFINE_VECTORS(4)
HB_DEFINE_VECTORS(8)
HB_DEFINE_VECTORS(16)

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

#define HB_DECLARE_VECTOR(Shape, f, n)                                         \
  Shape(f##x##n, hb_f16x##n, hb_i32x##n, hb_u16x##n, hb_i16x##n)

// clang-format off
#define HB_BUILTIN(Name, Shape, Family, Low, High)                             \
  HB_##Shape(__hb_##Name##_f16, hb_f16, hb_i32, hb_u16, int)                   \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 2)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 3)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 4)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 8)                          \
  HB_DECLARE_VECTOR(HB_##Shape, __hb_##Name##_f16, 16)
// clang-format on

#ifdef __cplusplus
extern "C" {
#endif
#include "builtins.def"
#ifdef __cplusplus
}
#endif

#undef HB_API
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
