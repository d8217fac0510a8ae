//===- polynomial.h - Summing a polynomial for CPUs -----------------------===//
//
// A CPU runs out of room for waiting instructions before it runs out of
// multipliers. Summing the terms in pairs costs one more multiplication than
// Horner's rule, and halves the chain of dependent ones. That pays from degree
// 6 on.
//
//===----------------------------------------------------------------------===//

#pragma once

/// The terms of degree `first` and up, divided by x^first.
INLINE floatn polyeval_from(int first, floatn x, polynomial c) {
  int next = c.size - 1;
  floatn sum = c.at[next--];
  if (next >= first)
    sum = fma(sum, x, c.at[next--]);
  if (c.size > 6)
    unrolled_for (; next > first && next > 1; next -= 2)
      sum = fma(sum, x * x, fma(x, c.at[next], c.at[next - 1]));
  // The constant term comes in alone, which saves it a rounding.
  unrolled_for (; next >= first; --next)
    sum = fma(sum, x, c.at[next]);
  return sum;
}
