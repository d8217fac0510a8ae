//===- compare.h - Comparing halves as integers ---------------------------===//

#pragma once

INLINE shortn unordered(halfn a, halfn b) {
  return integer_max(magnitude(a), magnitude(b)) > HALF_INFINITY_BITS;
}

/// An integer that orders as x does. Both zeros give 0.
INLINE shortn rank(halfn x) {
  shortn negative = as_shortn(x) >> 15;
  return (magnitude(x) ^ negative) - negative;
}

INLINE shortn equal(halfn a, halfn b) {
  return (rank(a) == rank(b)) & ~unordered(a, b);
}

INLINE shortn less(halfn a, halfn b) {
  return (rank(a) < rank(b)) & ~unordered(a, b);
}

INLINE shortn less_equal(halfn a, halfn b) {
  return (rank(a) <= rank(b)) & ~unordered(a, b);
}

INLINE shortn matches(halfn x, half value) {
  return as_shortn(x) == as_short(value);
}

INLINE halfn absolute(halfn x) { return clear_sign(x); }

INLINE halfn choose(shortn mask, halfn a, halfn b) { return mask ? a : b; }
