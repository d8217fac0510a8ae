//===- bits.h - Working on the bits of halves and floats ------------------===//
//
// Integer code gives the same result whatever floating-point flags the kernel
// around it is compiled with.
//
//===----------------------------------------------------------------------===//

#pragma once

#include <optimizer.h>

#define HALF_SIGN_BIT ((short)0x8000)
#define HALF_MAGNITUDE_BITS ((short)0x7fff)
#define HALF_INFINITY_BITS ((short)0x7c00)
#define HALF_QUIET_NAN_BITS ((short)0x7e00)
#define HALF_MIN_NORMAL_BITS ((short)0x0400)

#define FLOAT_FRACTION_BITS 23
#define FLOAT_BIAS 127

/// A quiet NaN with every bit set, so that selecting it is an `or`.
#define FLOAT_NAN as_float(-1)

/// Adding this to a float below 2^22 rounds it to an integer, which the low
/// bits of the sum then hold in two's complement.
#define ROUNDER 0x1.8p23f

// Pairs of halves as 32-bit words. A GPU splits operations on vectors of 16-bit
// integers, and x86 may take a mask on one half for fabs, and do that in float.
#if WIDTH == 1
typedef ushortn words;
#elif WIDTH == 2
typedef uint words;
#else
typedef VECTOR(uint, (WIDTH + 1) / 2) words;
#endif

#if WIDTH == 3
INLINE words as_words(halfn x) { return as_uint2((half4)(x, 0)); }
INLINE halfn from_words(words w) { return as_half4(w).xyz; }
#else
INLINE words as_words(halfn x) {
  words w = __builtin_astype(x, words);
  HIDE_ORIGIN(w);
  return w;
}
INLINE halfn from_words(words w) { return as_halfn(w); }
#endif

INLINE words as_words(shortn x) { return as_words(as_halfn(x)); }
#define SIGN_WORDS as_words((shortn)HALF_SIGN_BIT)

INLINE halfn clear_sign(halfn x) {
  return from_words(as_words(x) & ~SIGN_WORDS);
}

/// The bits of |x|, which order as the magnitudes do, with NaN on top.
INLINE shortn magnitude(halfn x) {
#if OPTIMIZER_SPLITS_MASKED_TESTS
  return as_shortn(clear_sign(x));
#else
  return as_shortn(x) & HALF_MAGNITUDE_BITS;
#endif
}

/// x, negated where the sign bit of y is set.
INLINE halfn xor_sign(halfn x, halfn y) {
  return from_words(as_words(x) ^ (as_words(y) & SIGN_WORDS));
}

/// The bits of a where the mask has ones, and of b elsewhere.
INLINE halfn choose_bits(halfn mask, halfn a, halfn b) {
  return from_words((as_words(a) & as_words(mask)) |
                    (as_words(b) & ~as_words(mask)));
}

/// A quiet NaN where the mask is -1, and x where it is 0.
INLINE halfn nan_where(words mask, halfn x) {
  return from_words(as_words(x) | mask);
}

INLINE halfn nan_where(shortn mask, halfn x) {
  return nan_where(as_words(mask), x);
}

INLINE floatn nan_where(intn mask, floatn x) {
  return as_floatn(as_intn(x) | mask);
}

/// x with the sign of y.
INLINE halfn with_sign(halfn x, halfn y) {
#if WIDTH == 1
  // LLVM 22 would take the usual masks for llvm.copysign, which SPIR-V leaves
  // to the driver.
  return from_words((as_words(x) | SIGN_WORDS) & (as_words(y) | ~SIGN_WORDS));
#else
  return choose_bits(-0.0h, y, x);
#endif
}

INLINE floatn xor_sign(floatn x, floatn y) {
  return as_floatn(as_intn(x) ^ (as_intn(y) & INT_MIN));
}

/// 1 with the sign of x.
INLINE floatn signed_one(floatn x) {
  return as_floatn((as_intn(x) & INT_MIN) | as_int(1.0f));
}

/// x, negated where n is odd.
INLINE floatn negate_if_odd(floatn x, intn n) {
  return as_floatn(as_intn(x) ^ (n << 31));
}

/// 2^n for n from -126 to 127. Only the low nine bits of n count.
INLINE floatn power_of_two(intn n) {
  return as_floatn((n + FLOAT_BIAS) << FLOAT_FRACTION_BITS);
}

/// floor(log2(x)) for a positive normal x.
INLINE intn exponent_of(floatn x) {
  return (as_intn(x) >> FLOAT_FRACTION_BITS) - FLOAT_BIAS;
}

/// The sum wraps round, as it may for a NaN.
INLINE floatn add_to_bits(floatn x, intn n) {
  return as_floatn(as_uintn(x) + as_uintn(n));
}

/// x cut short, so that its square is exact.
INLINE floatn first_12_bits(floatn x) { return as_floatn(as_intn(x) & ~0xfff); }

/// x rounded to the grid on which the halves and the ties between them lie.
INLINE floatn round_to_12_bits(floatn x) {
  return first_12_bits(add_to_bits(x, 0x800));
}

#define integer_min __builtin_elementwise_min
#define integer_max __builtin_elementwise_max

INLINE intn integer_clamp(intn n, int limit) {
  return integer_min(integer_max(n, (intn)-limit), (intn)limit);
}

/// Given the float nearest to some value and the rest of that value, returns
/// the value rounded to odd: itself if it is a float, or else whichever
/// neighbour has its last bit set. That is never a half or a tie between two,
/// so it narrows just as the value would.
INLINE floatn round_to_odd(floatn nearest, floatn rest) {
  intn bits = as_intn(nearest);
  intn truncated = bits + ((bits ^ as_intn(rest)) >> 31);
  return as_floatn((rest < 0) | (rest > 0) ? truncated | 1 : bits);
}
