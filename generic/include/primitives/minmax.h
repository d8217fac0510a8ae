//===- minmax.h - The larger half, by integer code ------------------------===//
//
// llvm.maxnum would not do: it leaves the order of the zeros, and the fate of a
// signalling NaN, to the target.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE halfn larger(halfn a, halfn b) {
  // A NaN becomes 0xffff, which is quiet, and lies beyond -infinity.
  shortn i = as_shortn(a) | (magnitude(a) > HALF_INFINITY_BITS);
  shortn j = as_shortn(b) | (magnitude(b) > HALF_INFINITY_BITS);
  // Halves order as their bits do, unless both are negative.
  return as_halfn(i & j ? integer_min(i, j) : integer_max(i, j));
}

INLINE halfn smaller(halfn a, halfn b) {
  return xor_sign(larger(xor_sign(a, -1.0h), xor_sign(b, -1.0h)), -1.0h);
}
