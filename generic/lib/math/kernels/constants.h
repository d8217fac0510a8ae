//===- constants.h - Using generated constants ----------------------------===//
//
// half-builtins-fit writes the files under constants/. Their values are
// constant, so these loops unroll into straight code with immediate operands.
//
//===----------------------------------------------------------------------===//

#pragma once

/// Coefficients, lowest degree first.
typedef struct {
  int size;
  float at[12];
} polynomial;

/// The terms of degree `first` and up, divided by x^first, by Horner's rule.
INLINE floatn horner(int first, floatn x, polynomial c) {
  floatn sum = c.at[c.size - 1];
  unrolled_for (int i = c.size - 2; i >= first; --i)
    sum = fma(sum, x, c.at[i]);
  return sum;
}

#include <math/kernels/polynomial.h>

INLINE floatn polyeval(floatn x, polynomial c) {
  return polyeval_from(0, x, c);
}

/// x P(x^2).
INLINE floatn polyeval_odd(floatn x, polynomial p) {
  return x * polyeval(x * x, p);
}

/// The inputs that the approximation misrounds, with the bits to flip for each.
typedef struct {
  int size;
  bool either_sign;
  struct {
    ushort input;
    short flip;
  } at[8];
} exceptional_cases;

/// The result, mended if x is one of the exceptional cases.
INLINE halfn correct(halfn x, halfn result, exceptional_cases c) {
  halfn key = c.either_sign ? absolute(x) : x;
  words bits = as_words(result);
  unrolled_for (int i = 0; i < c.size; ++i)
    bits ^= as_words(matches(key, as_half(c.at[i].input))) &
            as_words((shortn)c.at[i].flip);
  return from_words(bits);
}
