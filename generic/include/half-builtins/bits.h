//===- bits.h - Calls that pass the bits of a half ------------------------===//
//
// half-builtins.h includes this on x86-64, where _Float16 is slow to pass. A
// caller loads it into a part of xmm0, and so waits for the result of the call
// before. Nor does GCC vectorize a call that has one. So __hb_exp_f16 and its
// kin are inline, and call
//
//   hb_u16 __hb_exp_bits(unsigned);
//
// The parameter is wider than a half since GCC promotes a narrower argument to
// int, and then finds no vector variant for it.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "half-builtins.h"

#ifdef __clang__
#define HB_ENTRY __attribute__((const, nothrow)) hb_u16
#else
#define HB_ENTRY                                                               \
  __attribute__((const, noplt, nothrow, simd("notinbranch"))) hb_u16
#endif
#define HB_INLINE static __inline__ __attribute__((nothrow, unused))

HB_INLINE unsigned __hb_bits_of(hb_f16 __x) {
  hb_u16 __bits;
  __builtin_memcpy(&__bits, &__x, sizeof __bits);
  return __bits;
}

HB_INLINE hb_f16 __hb_half_of(hb_u16 __bits) {
  hb_f16 __x;
  __builtin_memcpy(&__x, &__bits, sizeof __x);
  return __x;
}

#define HB_BITS_H_H(Name)                                                      \
  HB_ENTRY __hb_##Name##_bits(unsigned);                                       \
  HB_INLINE hb_f16 __hb_##Name##_f16(hb_f16 __x) {                             \
    return __hb_half_of(__hb_##Name##_bits(__hb_bits_of(__x)));                \
  }
#define HB_BITS_H_HH(Name)                                                     \
  HB_ENTRY __hb_##Name##_bits(unsigned, unsigned);                             \
  HB_INLINE hb_f16 __hb_##Name##_f16(hb_f16 __x, hb_f16 __y) {                 \
    return __hb_half_of(                                                       \
        __hb_##Name##_bits(__hb_bits_of(__x), __hb_bits_of(__y)));             \
  }
#define HB_BITS_H_HHH(Name)                                                    \
  HB_ENTRY __hb_##Name##_bits(unsigned, unsigned, unsigned);                   \
  HB_INLINE hb_f16 __hb_##Name##_f16(hb_f16 __x, hb_f16 __y, hb_f16 __z) {     \
    return __hb_half_of(__hb_##Name##_bits(                                    \
        __hb_bits_of(__x), __hb_bits_of(__y), __hb_bits_of(__z)));             \
  }
#define HB_BITS_H_HI(Name)                                                     \
  HB_ENTRY __hb_##Name##_bits(unsigned, hb_i32);                               \
  HB_INLINE hb_f16 __hb_##Name##_f16(hb_f16 __x, hb_i32 __n) {                 \
    return __hb_half_of(__hb_##Name##_bits(__hb_bits_of(__x), __n));           \
  }
#include "bits.def"

#undef HB_ENTRY
#undef HB_INLINE
