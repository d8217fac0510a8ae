//===- declarations.h - The half builtins, for PoCL's front end -----------===//
//
// This comes before a program, under the program's own -D options. So it uses
// no word that is not reserved, or a macro's parameter. PoCL declares
// vload_half and vstore_half itself.
//
//===----------------------------------------------------------------------===//

#include "language.h"

#include "activations.h"

// clang-format off
#define __HB_FN __attribute__((__overloadable__))
#define __HB_CONST __attribute__((__overloadable__, __const__))

#define __HB_VECTORS(X, ...)                                                   \
  X(2, __VA_ARGS__) X(3, __VA_ARGS__) X(4, __VA_ARGS__) X(8, __VA_ARGS__)      \
  X(16, __VA_ARGS__)
#define __HB_WIDTHS(X, ...) X(, __VA_ARGS__) __HB_VECTORS(X, __VA_ARGS__)

// A pointer that names no space is generic where there is such a space, and
// otherwise private. PoCL 3 has none, even in OpenCL C 2.0.
#define __HB_WRITABLE(X, ...)                                                  \
  X(, __VA_ARGS__) X(__local, __VA_ARGS__) X(__global, __VA_ARGS__)

// The table, with a macro for each shape.
#define __HB_H_H(n, f) half##n __HB_CONST f(half##n);
#define __HB_H_HH(n, f) half##n __HB_CONST f(half##n, half##n);
#define __HB_H_HHH(n, f) half##n __HB_CONST f(half##n, half##n, half##n);
#define __HB_H_HI(n, f) half##n __HB_CONST f(half##n, int##n);
#define __HB_H_U(n, f) half##n __HB_CONST f(ushort##n);
#define __HB_I_H(n, f) int##n __HB_CONST f(half##n);
#define __HB_TRUTH(n) __HB_TRUTH_##n
#define __HB_TRUTH_ int
#define __HB_TRUTH_2 short2
#define __HB_TRUTH_3 short3
#define __HB_TRUTH_4 short4
#define __HB_TRUTH_8 short8
#define __HB_TRUTH_16 short16
#define __HB_B_H(n, f) __HB_TRUTH(n) __HB_CONST f(half##n);
#define __HB_B_HH(n, f) __HB_TRUTH(n) __HB_CONST f(half##n, half##n);
#define __HB_STORING(space, f, stored, result, ...)                            \
  result __HB_FN f(__VA_ARGS__, space stored *);
#define __HB_H_HPH(n, f) __HB_WRITABLE(__HB_STORING, f, half##n, half##n, half##n)
#define __HB_H_HPI(n, f) __HB_WRITABLE(__HB_STORING, f, int##n, half##n, half##n)
#define __HB_H_HHPI(n, f)                                                      \
  __HB_WRITABLE(__HB_STORING, f, int##n, half##n, half##n, half##n)
#define __HB_F_F(n, f)
#define __HB_F_FF(n, f)
#define HB_BUILTIN(f, shape, ...) __HB_WIDTHS(__HB_##shape, f)
#define HB_EXTENSION(...)
#include "builtins.def"

#define __HB_CONVERT(n, mode, to, from)                                        \
  to##n __HB_CONST convert_##to##n##mode(from##n);
#define __HB_MODES(n, sat, to, from)                                           \
  __HB_CONVERT(n, sat, to, from) __HB_CONVERT(n, sat##_rte, to, from)          \
  __HB_CONVERT(n, sat##_rtz, to, from) __HB_CONVERT(n, sat##_rtp, to, from)    \
  __HB_CONVERT(n, sat##_rtn, to, from)
#define __HB_REAL(n, type) __HB_MODES(n, , half, type) __HB_MODES(n, , type, half)
#define __HB_INTEGER(n, type) __HB_REAL(n, type) __HB_MODES(n, _sat, type, half)
__HB_WIDTHS(__HB_INTEGER, char) __HB_WIDTHS(__HB_INTEGER, uchar)
__HB_WIDTHS(__HB_INTEGER, short) __HB_WIDTHS(__HB_INTEGER, ushort)
__HB_WIDTHS(__HB_INTEGER, int) __HB_WIDTHS(__HB_INTEGER, uint)
__HB_WIDTHS(__HB_INTEGER, long) __HB_WIDTHS(__HB_INTEGER, ulong)
__HB_WIDTHS(__HB_REAL, float) __HB_WIDTHS(__HB_REAL, double)
__HB_WIDTHS(__HB_MODES, , half, half)

#define __HB_COPIES(type, to, from)                                            \
  event_t __HB_FN async_work_group_copy(to type *, const from type *, size_t,  \
                                        event_t);                              \
  event_t __HB_FN async_work_group_strided_copy(to type *, const from type *,  \
                                                size_t, size_t, event_t);
#define __HB_ANY_WIDTH(n, ...)                                                 \
  half##n __HB_CONST select(half##n, half##n, short##n);                       \
  half##n __HB_CONST select(half##n, half##n, ushort##n);                      \
  __HB_COPIES(half##n, __local, __global)                                      \
  __HB_COPIES(half##n, __global, __local)                                      \
  void __HB_FN prefetch(const __global half##n *, size_t);
__HB_WIDTHS(__HB_ANY_WIDTH, )

#define __HB_LOAD(space, n) half##n __HB_FN vload##n(size_t, const space half *);
#define __HB_STORE(space, n) void __HB_FN vstore##n(half##n, size_t, space half *);
#define __HB_ANY_VECTOR(n, ...)                                                \
  half##n __HB_CONST fmax(half##n, half);                                      \
  half##n __HB_CONST fmin(half##n, half);                                      \
  half##n __HB_CONST max(half##n, half);                                       \
  half##n __HB_CONST min(half##n, half);                                       \
  half##n __HB_CONST ldexp(half##n, int);                                      \
  half##n __HB_CONST mix(half##n, half##n, half);                              \
  half##n __HB_CONST step(half, half##n);                                      \
  half##n __HB_CONST clamp(half##n, half, half);                               \
  half##n __HB_CONST smoothstep(half, half, half##n);                          \
  __HB_LOAD(__constant, n) __HB_WRITABLE(__HB_LOAD, n) __HB_WRITABLE(__HB_STORE, n)
__HB_VECTORS(__HB_ANY_VECTOR, )

#define __HB_SHUFFLE(n, from)                                                  \
  half##n __HB_CONST shuffle(from, ushort##n);                                 \
  half##n __HB_CONST shuffle2(from, from, ushort##n);
#define __HB_SHUFFLES(from)                                                    \
  __HB_SHUFFLE(2, from) __HB_SHUFFLE(4, from) __HB_SHUFFLE(8, from)            \
  __HB_SHUFFLE(16, from)
__HB_SHUFFLES(half2) __HB_SHUFFLES(half4) __HB_SHUFFLES(half8)
__HB_SHUFFLES(half16)

#define __HB_GEOMETRIC(type)                                                   \
  half __HB_CONST dot(type, type);                                             \
  half __HB_CONST distance(type, type);                                        \
  half __HB_CONST length(type);                                                \
  type __HB_CONST normalize(type);
__HB_GEOMETRIC(half) __HB_GEOMETRIC(half2) __HB_GEOMETRIC(half3)
__HB_GEOMETRIC(half4)
half3 __HB_CONST cross(half3, half3);
half4 __HB_CONST cross(half4, half4);

#ifdef __IMAGE_SUPPORT__
#define __HB_READ(...) half4 __HB_FN read_imageh(__VA_ARGS__);
#define __HB_WRITE(...) void __HB_FN write_imageh(__VA_ARGS__, half4);
#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_read_write_images)
#define __HB_BOTH(...) __HB_READ(__VA_ARGS__) __HB_WRITE(__VA_ARGS__)
#else
#define __HB_BOTH(...)
#endif
#define __HB_UNSAMPLED(image, n)                                               \
  __HB_READ(__read_only image, int##n) __HB_WRITE(__write_only image, int##n)  \
  __HB_BOTH(__read_write image, int##n)
#define __HB_IMAGE(image, n)                                                   \
  __HB_UNSAMPLED(image, n) __HB_READ(__read_only image, sampler_t, int##n)     \
  __HB_READ(__read_only image, sampler_t, float##n)
__HB_IMAGE(image1d_t, ) __HB_IMAGE(image1d_array_t, 2) __HB_IMAGE(image2d_t, 2)
__HB_IMAGE(image2d_array_t, 4) __HB_IMAGE(image3d_t, 4)
__HB_UNSAMPLED(image1d_buffer_t, )
#endif

#define __HB_COLLECTIVE(f) __HB_H_GROUP(f##_add) __HB_H_GROUP(f##_min) __HB_H_GROUP(f##_max)
#define __HB_H_GROUP(f, ...) half __HB_FN f(half, ##__VA_ARGS__);
#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_work_group_collective_functions)
__HB_COLLECTIVE(work_group_reduce)
__HB_COLLECTIVE(work_group_scan_exclusive)
__HB_COLLECTIVE(work_group_scan_inclusive)
__HB_H_GROUP(work_group_broadcast, size_t)
__HB_H_GROUP(work_group_broadcast, size_t, size_t)
__HB_H_GROUP(work_group_broadcast, size_t, size_t, size_t)
#endif
#if defined(cl_khr_subgroups) || defined(cl_intel_subgroups)
__HB_COLLECTIVE(sub_group_reduce)
__HB_COLLECTIVE(sub_group_scan_exclusive)
__HB_COLLECTIVE(sub_group_scan_inclusive)
__HB_H_GROUP(sub_group_broadcast, uint)
#endif
#ifdef cl_khr_subgroup_shuffle
__HB_H_GROUP(sub_group_shuffle, uint)
__HB_H_GROUP(sub_group_shuffle_xor, uint)
#endif
#ifdef cl_intel_subgroups
__HB_H_GROUP(intel_sub_group_shuffle, uint)
__HB_H_GROUP(intel_sub_group_shuffle_xor, uint)
__HB_H_GROUP(intel_sub_group_shuffle_up, half, uint)
__HB_H_GROUP(intel_sub_group_shuffle_down, half, uint)
#endif

#if __OPENCL_C_VERSION__ >= 200
// Clang has this type only for a target with half. The device link gives the
// symbols their usual names.
typedef struct __hb_atomic_half { half __value; } atomic_half;
#define __HB_ORDERS(result, f, ...)                                            \
  result __HB_FN f(__VA_ARGS__);                                               \
  result __HB_FN f##_explicit(__VA_ARGS__, memory_order);                      \
  result __HB_FN f##_explicit(__VA_ARGS__, memory_order, memory_scope);
#define __HB_ATOMICS(space, ...)                                               \
  __HB_ORDERS(half, atomic_load, volatile space atomic_half *)                 \
  __HB_ORDERS(void, atomic_store, volatile space atomic_half *, half)          \
  __HB_ORDERS(half, atomic_exchange, volatile space atomic_half *, half)       \
  __HB_ORDERS(half, atomic_fetch_add, volatile space atomic_half *, half)      \
  __HB_ORDERS(half, atomic_fetch_sub, volatile space atomic_half *, half)      \
  __HB_ORDERS(half, atomic_fetch_min, volatile space atomic_half *, half)      \
  __HB_ORDERS(half, atomic_fetch_max, volatile space atomic_half *, half)
__HB_WRITABLE(__HB_ATOMICS, )
#endif
// clang-format on
