//===- native_compare.h - Comparing halves in hardware --------------------===//

#pragma once

INLINE shortn equal(halfn a, halfn b) { return a == b; }
INLINE shortn less(halfn a, halfn b) { return a < b; }
INLINE shortn less_equal(halfn a, halfn b) { return a <= b; }
INLINE shortn matches(halfn x, half value) { return equal(x, value); }
INLINE shortn unordered(halfn a, halfn b) { return (a != a) | (b != b); }
INLINE halfn absolute(halfn x) { return clear_sign(x); }

INLINE halfn choose(shortn mask, halfn a, halfn b) { return mask ? a : b; }
