//===- Bits.cpp - The entry points of half-builtins/bits.h ----------------===//

#include "c-library/Results.h"

#include <bit>

static hb_f16 halfOf(unsigned Bits) {
  return std::bit_cast<hb_f16>(hb_u16(Bits));
}
static hb_u16 bitsOf(hb_f16 Half) { return std::bit_cast<hb_u16>(Half); }

[[gnu::noinline]] hb_u16 hb::Results::fillAround(hb_u16 X, ArrayForm *Compute) {
  constexpr unsigned Block = 64;
  const unsigned First = X - (X % Block);
  hb_f16 Values[Block];
  for (unsigned I = 0; I != Block; ++I)
    Values[I] = halfOf(First + I);
  Compute(Values, Values, Block);
  for (unsigned I = 0; I != Block; ++I)
    __atomic_store_n(&Entries[First + I], bitsOf(Values[I]) ^ Unknown,
                     __ATOMIC_RELAXED);
  return bitsOf(Values[X % Block]);
}

extern "C" {
#define HB_BITS_H_H(Name)                                                      \
  hb::Results __hb_known_##Name;                                               \
  hb_u16 __hb_##Name##_bits(unsigned X) {                                      \
    return __hb_known_##Name.get(X, __hb_##Name##_f16_array);                  \
  }
#define HB_BITS_H_HH(Name)                                                     \
  hb_u16 __hb_##Name##_bits(unsigned X, unsigned Y) {                          \
    return bitsOf(__hb_##Name##_f16(halfOf(X), halfOf(Y)));                    \
  }
#define HB_BITS_H_HHH(Name)                                                    \
  hb_u16 __hb_##Name##_bits(unsigned X, unsigned Y, unsigned Z) {              \
    return bitsOf(__hb_##Name##_f16(halfOf(X), halfOf(Y), halfOf(Z)));         \
  }
#define HB_BITS_H_HI(Name)                                                     \
  hb_u16 __hb_##Name##_bits(unsigned X, hb_i32 N) {                            \
    return bitsOf(__hb_##Name##_f16(halfOf(X), N));                            \
  }
#include "half-builtins/bits.def"
}
