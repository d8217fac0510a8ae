//===- binary_split.h - The range reduction of the exponentials -----------===//

#pragma once

typedef struct {
  floatn power;    ///< 2^n.
  floatn fraction; ///< r, from -1/2 to 1/2.
} binary_split;

/// Splits x y into an integer n from -126 to 127 and the rest r. The product is
/// never rounded.
INLINE binary_split split_product(floatn x, floatn y) {
  // With the bias added too, the low bits of the sum are the exponent of 2^n.
  const float rounder = ROUNDER + FLOAT_BIAS;
  floatn rounded = fma(x, y, rounder);
  return (binary_split){as_floatn(as_intn(rounded) << FLOAT_FRACTION_BITS),
                        signed_fma(x, y, -(rounded - rounder))};
}
