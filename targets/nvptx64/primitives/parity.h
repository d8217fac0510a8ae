//===- parity.h - Even, odd or neither, on pairs --------------------------===//

#pragma once

#include "ptx.h"

PTX_PAIR_BINARY(pair_sum, "add.rn.f16x2")
PTX_PAIR_BINARY(pair_difference, "sub.rn.f16x2")

INLINE halfn distance_to_even(halfn x) {
  // The halves from here on are even integers.
  const half rounder = 2048;
  halfn size = at_most(absolute(x), rounder);
  return pair_difference(size,
                         pair_difference(pair_sum(size, rounder), rounder));
}
