//===- log_split.h - The range reduction of the logarithms ----------------===//

#pragma once

typedef struct {
  intn field;         ///< The exponent, shifted to its place in a float.
  floatn significand; ///< From sqrt(1/2) to sqrt(2).
} log_split;

/// Splits a positive normal x into 2^exponent significand. Zero gives an
/// exponent of -127, and infinity 128.
INLINE log_split split_exponent(floatn x) {
  intn field = (as_intn(x) - as_int(M_SQRT1_2_F)) & -(1 << FLOAT_FRACTION_BITS);
  return (log_split){field, as_floatn(as_intn(x) - field)};
}

/// scale e + addend, where e is the exponent of x.
INLINE floatn scaled_exponent(floatn x, float scale, floatn addend) {
  return fma(convert_floatn(split_exponent(x).field),
             scale / (1 << FLOAT_FRACTION_BITS), addend);
}

/// Negligible for x from 2^-54 to 2^20, but -2^57 for +0, and about 2^56
/// for infinity and NaN. Added to a logarithm, it makes those overflow.
INLINE floatn log_extremes(floatn x) {
  return as_floatn(as_intn(x) - (72 << FLOAT_FRACTION_BITS));
}
