//===- parity.h - Even, odd or neither ------------------------------------===//

#pragma once

INLINE halfn distance_to_even(halfn x) {
  floatn wide = widen_clamped(x, HALF_MAX);
  return narrow(wide - ((wide + 2 * ROUNDER) - 2 * ROUNDER));
}
