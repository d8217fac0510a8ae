//===- polynomial.h - Horner's rule ---------------------------------------===//
//
// A GPU hides latency with other threads, so the fewest instructions win.
//
//===----------------------------------------------------------------------===//

#pragma once

/// The terms of degree `first` and up, divided by x^first.
INLINE floatn polyeval_from(int first, floatn x, polynomial c) {
  floatn sum = c.at[c.size - 1];
  unrolled_for (int i = c.size - 2; i >= first; --i)
    sum = fma(sum, x, c.at[i]);
  return sum;
}
