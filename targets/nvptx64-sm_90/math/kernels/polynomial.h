//===- polynomial.h - Horner's rule ---------------------------------------===//
//
// A GPU hides latency with other threads, so the fewest instructions win.
//
//===----------------------------------------------------------------------===//

#pragma once

/// The terms of degree `first` and up, divided by x^first.
INLINE floatn polyeval_from(int first, floatn x, polynomial c) {
  return horner(first, x, c);
}
