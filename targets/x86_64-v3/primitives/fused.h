//===- fused.h - Half fma by a float fma and a test -----------------------===//
//
// Rounding to float and then to half goes wrong only if the float is a tie
// between two halves. That is rare, so whole registers look for it, and branch.
//
//===----------------------------------------------------------------------===//

#pragma once

#if WIDTH < 8
#include_next <primitives/fused.h>
#else
#define fused fused_by_two_sum
#include_next <primitives/fused.h>
#undef fused

INLINE halfn fused(halfn a, halfn b, halfn c) {
  floatn sum = fma(widen(a), widen(b), widen(c));
  halfn result = narrow(sum);
  // A normal half has 13 bits fewer than a float.
  intn is_tie = (as_intn(sum) & 0x1fff) == 0x1000;
  // Up to the least normal half the ties lie elsewhere. What rounds to zero is
  // at most 2^-25, and exact in a float, since every term is a multiple of
  // 2^-48.
  shortn is_tiny = as_ushortn(as_shortn(result) + as_shortn(result) -
                              (short)2) < (ushort)0x800;
  shortn is_doubtful = convert_shortn(is_tie) | is_tiny;
  if (__builtin_expect(__builtin_reduce_or(is_doubtful) != 0, false))
    return fused_by_two_sum(a, b, c);
  return result;
}

#endif
