//===- Variants.cpp - The vector variants of half-builtins/bits.h ---------===//
//
// GCC calls these from a loop that it has vectorized. x86-64's vector function
// ABI has a variant for each of four instruction sets, and this file is built
// once for each: HB_ISA is its letter, and HB_LANES the number of 16-bit lanes
// in its integer registers. So an argument of 32-bit lanes takes two registers.
//
//===----------------------------------------------------------------------===//

#include "c-library/Results.h"

#include <utility>

namespace {

constexpr size_t Lanes = HB_LANES;
/// The array forms are slow on fewer than 16 values.
constexpr size_t Count = Lanes < 16 ? 16 : Lanes;

using Halves [[gnu::vector_size(2 * Lanes)]] = hb_u16;
using Words [[gnu::vector_size(2 * Lanes)]] = hb_i32;

/// An argument as an array, in which its lanes are repeated to \c Count.
template <typename Element, typename Register> struct Array {
  template <size_t Size> explicit Array(const Register (&Given)[Size]) {
    for (size_t I = 0; I != sizeof Registers / sizeof(Register); ++I)
      Registers[I] = Given[I % Size];
  }
  Element *data() { return reinterpret_cast<Element *>(Registers); }

  Register Registers[Count * sizeof(Element) / sizeof(Register)];
};

template <size_t... Lane>
Halves narrow(Words Low, Words High, std::index_sequence<Lane...>) {
  return __builtin_convertvector(__builtin_shufflevector(Low, High, Lane...),
                                 Halves);
}

auto halves(Words Low, Words High) {
  return Array<hb_f16, Halves>(
      {narrow(Low, High, std::make_index_sequence<Lanes>())});
}

auto ints(Words Low, Words High) { return Array<hb_i32, Words>({Low, High}); }

Halves apply(auto *ArrayForm, auto First, auto... Others) {
  ArrayForm(First.data(), First.data(), Others.data()..., Count);
  return First.Registers[0];
}

/// Eight lanes are too few to pay for an array form.
[[gnu::noinline]] Halves evaluate(hb::Results &Known,
                                  hb::Results::ArrayForm *Compute, Words Low,
                                  Words High) {
  if (Lanes == Count)
    return apply(Compute, halves(Low, High));
  Halves Found = {};
#pragma GCC unroll 8
  for (size_t I = 0; I != Lanes; ++I)
    Found[I] =
        Known.get((I < Lanes / 2 ? Low : High)[I % (Lanes / 2)], Compute);
  return Found;
}

} // namespace

#define HB_PASTE(Isa, Width, Rest) _ZGV##Isa##N##Width##Rest
#define HB_SYMBOL(Isa, Width, Rest) HB_PASTE(Isa, Width, Rest)
#define HB_VARIANT(Name, Vectors)                                              \
  Halves HB_SYMBOL(HB_ISA, HB_LANES, Vectors##___hb_##Name##_bits)

extern "C" {
#define HB_BITS_H_H(Name)                                                      \
  HB_VARIANT(Name, v)(Words X0, Words X1) {                                    \
    return evaluate(__hb_known_##Name, __hb_##Name##_f16_array, X0, X1);       \
  }
#define HB_BITS_H_HH(Name)                                                     \
  HB_VARIANT(Name, vv)(Words X0, Words X1, Words Y0, Words Y1) {               \
    return apply(__hb_##Name##_f16_array, halves(X0, X1), halves(Y0, Y1));     \
  }
#define HB_BITS_H_HHH(Name)                                                    \
  HB_VARIANT(Name, vvv)(Words X0, Words X1, Words Y0, Words Y1, Words Z0,      \
                        Words Z1) {                                            \
    return apply(__hb_##Name##_f16_array, halves(X0, X1), halves(Y0, Y1),      \
                 halves(Z0, Z1));                                              \
  }
#define HB_BITS_H_HI(Name)                                                     \
  HB_VARIANT(Name, vv)(Words X0, Words X1, Words N0, Words N1) {               \
    return apply(__hb_##Name##_f16_array, halves(X0, X1), ints(N0, N1));       \
  }
#include "half-builtins/bits.def"
}
