//===- round_half.h - Rounding a half, by an addition ---------------------===//
//
// That makes a NaN quiet, and every half is small enough for it.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn nearest_whole(halfn x) { return (widen(x) + ROUNDER) - ROUNDER; }

INLINE halfn whole_rte(halfn x) {
  return with_sign(narrow(nearest_whole(x)), x);
}

INLINE halfn whole_rtn(halfn x) {
  floatn n = nearest_whole(x);
  return with_sign(narrow(n > widen(x) ? n - 1 : n), x);
}

INLINE halfn whole_rtp(halfn x) { return -whole_rtn(-x); }
INLINE halfn whole_rtz(halfn x) {
  return with_sign(whole_rtn(clear_sign(x)), x);
}
