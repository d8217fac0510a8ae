//===- minmax.h - The larger half, by comparisons -------------------------===//

#pragma once

/// `tie` is the result for equal numbers, which may be unlike zeros.
INLINE halfn pick(shortn first, shortn second, halfn a, halfn b, shortn tie) {
  // The sum of two NaNs is quiet.
  halfn unordered = a == a ? a : b == b ? b : a + b;
  return first ? a : second ? b : a == b ? as_halfn(tie) : unordered;
}

INLINE halfn larger(halfn a, halfn b) {
  return pick(a > b, b > a, a, b, as_shortn(a) & as_shortn(b));
}

INLINE halfn smaller(halfn a, halfn b) {
  return pick(a < b, b < a, a, b, as_shortn(a) | as_shortn(b));
}
