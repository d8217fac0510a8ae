//===- minmax.h - The larger half, by integer code ------------------------===//
//
// llvm.maxnum would not do: it leaves the order of the zeros, and the fate of a
// signalling NaN, to the target. Integer minima and maxima stay packed on a
// GPU, which makes comparisons one lane at a time.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE halfn larger(halfn a, halfn b) {
  // Adding this takes each infinity to the top of a signed or unsigned range,
  // and carries the NaNs round to the bottom. There they are all raised to the
  // one that comes back as 0xffff, which is quiet.
  const ushort turn = HALF_MAGNITUDE_BITS - HALF_INFINITY_BITS;
  shortn highest = integer_max(as_shortn(as_ushortn(a) + turn),
                               as_shortn(as_ushortn(b) + turn));
  ushortn positive = as_ushortn(integer_max(highest, (shortn)(turn - 1)));

  // This counts only if neither is a positive number.
  shortn lowest = integer_min(as_shortn(a), as_shortn(b)) | HALF_SIGN_BIT;
  ushortn negative =
      integer_max(as_ushortn(lowest) + turn, (ushortn)(turn - 1));
  return as_halfn(integer_min(positive - turn, negative - turn));
}

INLINE halfn smaller(halfn a, halfn b) {
  return xor_sign(larger(xor_sign(a, -1.0h), xor_sign(b, -1.0h)), -1.0h);
}
