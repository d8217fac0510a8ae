//===- c_names_bits.cl - The names that half-builtins/bits.h declares -----===//
//
// The header cannot know whether a program links the bitcode or the C library.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 1 && defined(__x86_64__)

#define HALF_OF(bits) __builtin_astype((ushort)(bits), half)
#define ON_BITS(f, parameters, ...)                                            \
  ushort __hb_##f##_bits parameters {                                          \
    return __builtin_astype(__hb_##f##_f16(__VA_ARGS__), ushort);              \
  }

#define HB_BITS_H_H(f) ON_BITS(f, (uint x), HALF_OF(x))
#define HB_BITS_H_HH(f) ON_BITS(f, (uint x, uint y), HALF_OF(x), HALF_OF(y))
#define HB_BITS_H_HHH(f)                                                       \
  ON_BITS(f, (uint x, uint y, uint z), HALF_OF(x), HALF_OF(y), HALF_OF(z))
#define HB_BITS_H_HI(f) ON_BITS(f, (uint x, int n), HALF_OF(x), n)
#include "half-builtins/bits.def"

#endif
