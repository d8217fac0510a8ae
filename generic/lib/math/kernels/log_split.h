//===- log_split.h - The range reduction of the logarithms ----------------===//

#pragma once

#include "math/kernels/table.h"

typedef struct {
  intn exponent;
  floatn significand; ///< From sqrt(1/2) to sqrt(2).
} log_split;

/// Splits a positive normal x into 2^exponent significand. Zero gives an
/// exponent of -127, and infinity 128.
INLINE log_split split_exponent(floatn x) {
  const int lowest = as_int(M_SQRT1_2_F);
  intn offset = as_intn(x) - lowest;
  intn fraction = offset & ((1 << FLOAT_FRACTION_BITS) - 1);
  return (log_split){offset >> FLOAT_FRACTION_BITS,
                     as_floatn(fraction + lowest)};
}

/// term + f P(f), where 1 + f is the significand of x.
INLINE floatn add_log_of_significand(floatn term, floatn x, table p) {
  floatn f = split_exponent(x).significand - 1;
  return fma(f, polynomial(f, p), term);
}
