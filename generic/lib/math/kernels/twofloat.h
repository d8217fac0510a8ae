//===- twofloat.h - Arithmetic on sums of two floats ----------------------===//
//
// Among 2^32 pairs of arguments, many results are closer to a tie than a float
// can resolve. A sum of two floats can, and needs no double.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/table.h"

typedef struct {
  floatn high, low;
} twofloat;

/// a + b, where a is zero or has an exponent no lower than b's.
INLINE twofloat exact_sum(floatn a, floatn b) {
  floatn high = a + b;
  return (twofloat){high, (a - high) + b};
}

/// a / b, for b not zero.
INLINE twofloat quotient(floatn a, floatn b) {
  floatn inverse = fitted_recip(b);
  floatn high = a * inverse;
  return (twofloat){high, fma(-high, b, a) * inverse};
}

INLINE twofloat square(twofloat a) {
  floatn high = a.high * a.high;
  return (twofloat){high, fma(2 * a.high, a.low, fma(a.high, a.high, -high))};
}

/// a b + c, where c is zero or at least about twice the product, which makes
/// the subtraction exact.
INLINE twofloat multiply_add(floatn a, floatn b, twofloat c) {
  floatn high = fma(a, b, c.high);
  return (twofloat){high, fma(a, b, c.high - high) + c.low};
}

INLINE twofloat multiply_add(twofloat a, floatn b, twofloat c) {
  twofloat sum = multiply_add(a.high, b, c);
  return (twofloat){sum.high, fma(a.low, b, sum.low)};
}

INLINE twofloat multiply_add(floatn a, twofloat b, twofloat c) {
  return multiply_add(b, a, c);
}

INLINE twofloat multiply_add(twofloat a, twofloat b, twofloat c) {
  twofloat sum = multiply_add(a, b.high, c);
  return (twofloat){sum.high, fma(a.high, b.low, sum.low)};
}

INLINE floatn leading(floatn x) { return x; }
INLINE floatn leading(twofloat x) { return x.high; }

/// Horner's rule. The terms that have an entry in `low` are summed in two
/// floats, and the small ones after them in one.
#define DEFINE_PRECISE_POLYNOMIAL(type)                                        \
  INLINE twofloat polynomial(type x, table high, table low) {                  \
    int last = low.size - 1;                                                   \
    floatn tail = polynomial_from(low.size, leading(x), high);                 \
    twofloat sum =                                                             \
        multiply_add(tail, x, (twofloat){high.at[last], low.at[last]});        \
    unrolled_for (int i = last - 1; i >= 0; --i)                               \
      sum = multiply_add(sum, x, (twofloat){high.at[i], low.at[i]});           \
    return sum;                                                                \
  }

DEFINE_PRECISE_POLYNOMIAL(floatn)
DEFINE_PRECISE_POLYNOMIAL(twofloat)
