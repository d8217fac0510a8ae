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

/// The low 13 bits of each float, which a normal half lacks, in any order.
INLINE ushortn bits_beyond_half(floatn x) {
#if WIDTH == 16
  uint8 low = as_uint8(x.lo) & 0x1fff, high = as_uint8(x.hi) & 0x1fff;
  return as_ushort16(low | high << 16);
#else
  return __builtin_convertvector(as_intn(x) & 0x1fff, ushortn);
#endif
}

INLINE halfn fused(halfn a, halfn b, halfn c) {
  floatn sum = fma(widen(a), widen(b), widen(c));
  halfn result = narrow(sum);
  ushortn unless_tie = bits_beyond_half(sum) ^ (ushort)0x1000;
  // Up to the least normal half the ties lie elsewhere, so all such results are
  // in doubt, but for zero. What rounds to that is at most 2^-25, and exact in
  // a float, since every term is a multiple of 2^-48.
  ushortn unless_tiny = (as_ushortn(result) - (ushort)1) & (ushort)0x7c00;
  ushortn unless_either = __builtin_elementwise_min(unless_tie, unless_tiny);
  if (__builtin_expect(__builtin_reduce_or(unless_either == (ushort)0), false))
    return fused_by_two_sum(a, b, c);
  return result;
}

#endif
