//===- twofloat.h - Sums of two floats ------------------------------------===//

#pragma once

#include "math/kernels/constants.h"

typedef struct {
  floatn high, low;
} twofloat;

/// a b + c, where c is zero or at most twice the result, which makes the
/// subtraction exact.
INLINE twofloat multiply_add(floatn a, floatn b, floatn c) {
  floatn high = signed_fma(a, b, c);
  return (twofloat){high, fma(a, b, c - high)};
}
