//===- SoftConversions.h - The conversions that LLVM calls without F16C ---===//
//
// These have the names of the compiler's runtime, but are local to the object.
// A program may bring functions of those names that pass a half in an integer
// register, as LLVM did before release 15, and the linker would prefer them.
//
//===----------------------------------------------------------------------===//

#ifndef HB_C_LIBRARY_SOFTCONVERSIONS_H
#define HB_C_LIBRARY_SOFTCONVERSIONS_H

#if defined(__x86_64__) && !defined(__F16C__)

namespace hb::soft {

/// The bits that a float's fraction has beyond a half's.
constexpr unsigned ExtraBits = 13;
/// The difference of the exponents' biases, in a float's field.
constexpr unsigned Rebias = (127 - 15) << 23;

constexpr unsigned bitsOf(float X) { return __builtin_bit_cast(unsigned, X); }

constexpr unsigned FloatInfinity = bitsOf(__builtin_inff());
constexpr unsigned HalfInfinity = 0x7c00, HalfQuiet = 0x200;
constexpr unsigned LeastNormalHalf = 0x400;

static float widen(_Float16) asm("__extendhfsf2");
static _Float16 narrow(float) asm("__truncsfhf2");

[[gnu::used]] static float widen(_Float16 X) {
  const unsigned Bits = __builtin_bit_cast(unsigned short, X);
  const unsigned Size = Bits & 0x7fff;
  unsigned Wide = (Size << ExtraBits) + Rebias;
  if (Size < LeastNormalHalf)
    Wide = bitsOf(float(Size) * 0x1p-24F);
  else if (Size >= HalfInfinity)
    Wide = FloatInfinity | (Size | (Size > HalfInfinity ? HalfQuiet : 0))
                               << ExtraBits;
  return __builtin_bit_cast(float, Wide | (Bits ^ Size) << 16);
}

[[gnu::used]] static _Float16 narrow(float X) {
  const unsigned Size = bitsOf(__builtin_fabsf(X));
  unsigned Narrow = HalfInfinity;
  if (Size < bitsOf(0x1p-14F)) {
    // The last place of this sum is that of the subnormal halves.
    Narrow = bitsOf(__builtin_fabsf(X) + 0.5F) - bitsOf(0.5F);
  } else if (Size < bitsOf(0x1p16F)) {
    const unsigned BelowTie = (1 << (ExtraBits - 1)) - 1;
    Narrow = (Size - Rebias + BelowTie + (Size >> ExtraBits & 1)) >> ExtraBits;
  } else if (Size > FloatInfinity) {
    Narrow = HalfQuiet | (Size >> ExtraBits & 0x7fff);
  }
  return __builtin_bit_cast(
      _Float16, static_cast<unsigned short>(Narrow | (bitsOf(X) ^ Size) >> 16));
}

} // namespace hb::soft

#endif

#endif // HB_C_LIBRARY_SOFTCONVERSIONS_H
