//===- nvidia.h - What NVIDIA's front end gets besides inline PTX ---------===//
//
// This comes before a program, under the program's own -D options. The text up
// to the first section is always there; then come the generated sections, and
// then these, each if the program may use one of its names.
//
//===----------------------------------------------------------------------===//

#include "language.h"

#define HB_ACTIVATIONS 1

// clang-format off
// OpenCL C 1.1 has no static functions, and 1.2 no variadic macros.
#define __HB_INLINE                                                            \
  __inline__ __attribute__((__overloadable__, __always_inline__, __internal_linkage__))
// Tells an overload from one that may have the very same parameters.
#define __HB_PREFERRED __attribute__((__enable_if__(1, "")))
#define __HB_VECTORS(X, a) X(2, a) X(3, a) X(4, a) X(8, a) X(16, a)
#define __HB_WIDTHS(X, a) X(, a) __HB_VECTORS(X, a)
// Programs give vload and vstore arrays of other types.
typedef ushort __attribute__((__may_alias__)) __hb_bits;

//! ilogb
#define __HB_ILOGB(n, _)                                                       \
  __HB_INLINE int##n ilogb(half##n __x) {                                      \
    return convert_int##n(isnan(__x)) ? (int##n)FP_ILOGBNAN : __hb_ilogb(__x); \
  }
__HB_WIDTHS(__HB_ILOGB, )

//! vload2 vload3 vload4 vload8 vload16
#define __HB_LOAD(n, space)                                                    \
  __HB_INLINE half##n vload##n(size_t __offset, const space half *__p) {       \
    ushort##n __v;                                                             \
    _Pragma("unroll") for (int __i = 0; __i != n; ++__i)                       \
      __v[__i] = ((const space __hb_bits *)__p)[__offset * n + __i];           \
    return as_half##n(__v);                                                    \
  }
__HB_VECTORS(__HB_LOAD, ) __HB_VECTORS(__HB_LOAD, __local)
__HB_VECTORS(__HB_LOAD, __global) __HB_VECTORS(__HB_LOAD, __constant)

//! vstore2 vstore3 vstore4 vstore8 vstore16
#define __HB_STORE(n, space)                                                   \
  __HB_INLINE void vstore##n(half##n __x, size_t __offset, space half *__p) {  \
    const ushort##n __v = __builtin_astype(__x, ushort##n);                    \
    _Pragma("unroll") for (int __i = 0; __i != n; ++__i)                       \
      ((space __hb_bits *)__p)[__offset * n + __i] = __v[__i];                 \
  }
__HB_VECTORS(__HB_STORE, ) __HB_VECTORS(__HB_STORE, __local)
__HB_VECTORS(__HB_STORE, __global)

//! shuffle shuffle2
#define __HB_SHUFFLE(n, m)                                                     \
  __HB_INLINE half##n shuffle(half##m __x, ushort##n __mask) {                 \
    return as_half##n(shuffle(__builtin_astype(__x, ushort##m), __mask));      \
  }                                                                            \
  __HB_INLINE half##n shuffle2(half##m __x, half##m __y, ushort##n __mask) {   \
    return as_half##n(shuffle2(__builtin_astype(__x, ushort##m),               \
                               __builtin_astype(__y, ushort##m), __mask));     \
  }
#define __HB_SHUFFLES(m)                                                       \
  __HB_SHUFFLE(2, m) __HB_SHUFFLE(4, m) __HB_SHUFFLE(8, m) __HB_SHUFFLE(16, m)
__HB_SHUFFLES(2) __HB_SHUFFLES(4) __HB_SHUFFLES(8) __HB_SHUFFLES(16)

//! async_work_group_copy async_work_group_strided_copy prefetch
#define __HB_COPIES(n, to, from)                                               \
  __HB_INLINE event_t async_work_group_strided_copy(to half##n *__to,          \
      const from half##n *__from, size_t __count, size_t __stride, event_t __e) { \
    return async_work_group_strided_copy((to ushort##n *)__to,                 \
        (const from ushort##n *)__from, __count, __stride, __e);               \
  }                                                                            \
  __HB_INLINE event_t async_work_group_copy(to half##n *__to,                  \
      const from half##n *__from, size_t __count, event_t __e) {               \
    return async_work_group_copy((to ushort##n *)__to,                         \
        (const from ushort##n *)__from, __count, __e);                         \
  }
#define __HB_TRANSFERS(n, _)                                                   \
  __HB_INLINE void prefetch(const __global half##n *__p, size_t __count) {     \
    prefetch((const __global ushort##n *)__p, __count);                        \
  }                                                                            \
  __HB_COPIES(n, __local, __global) __HB_COPIES(n, __global, __local)
__HB_WIDTHS(__HB_TRANSFERS, )

//! read_imageh write_imageh
#define __HB_READ(image, n)                                                    \
  __HB_INLINE half4 read_imageh(__read_only image __i, int##n __at) {          \
    return convert_half4(read_imagef(__i, __at));                              \
  }
#define __HB_WRITE(image, n)                                                   \
  __HB_INLINE void write_imageh(__write_only image __i, int##n __at, half4 __v) { \
    write_imagef(__i, __at, convert_float4(__v));                              \
  }
#define __HB_SAMPLED(image, position)                                          \
  __HB_INLINE half4 read_imageh(__read_only image __i, sampler_t __s,          \
                                position __at) {                               \
    return convert_half4(read_imagef(__i, __s, __at));                         \
  }
#define __HB_SAMPLES(image, n) __HB_SAMPLED(image, int##n) __HB_SAMPLED(image, float##n)
#define __HB_IMAGE(image, n) __HB_SAMPLES(image, n) __HB_READ(image, n) __HB_WRITE(image, n)
__HB_SAMPLES(image2d_t, 2) __HB_SAMPLES(image3d_t, 4) __HB_WRITE(image2d_t, 2)
#if __OPENCL_C_VERSION__ >= 120
__HB_READ(image2d_t, 2) __HB_READ(image3d_t, 4)
__HB_IMAGE(image1d_t, ) __HB_IMAGE(image1d_array_t, 2)
__HB_IMAGE(image2d_array_t, 4)
__HB_READ(image1d_buffer_t, ) __HB_WRITE(image1d_buffer_t, )
#endif
#if defined(cl_khr_3d_image_writes) && __OPENCL_C_VERSION__ >= 120
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
__HB_WRITE(image3d_t, 4)
#endif
    // clang-format on
