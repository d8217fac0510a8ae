//===- fused.h - Half fma through float -----------------------------------===//

#pragma once

INLINE halfn fused(halfn a, halfn b, halfn c) {
  // The product has 22 bits and is exact. Knuth's two-sum then recovers what
  // the addition loses, so that the sum can be rounded to odd.
  floatn product = widen(a) * widen(b);
  floatn addend = widen(c);
  floatn sum = product + addend;
  floatn added = sum - product;
  floatn lost = (product - (sum - added)) + (addend - added);
  return narrow(round_to_odd(sum, lost));
}
