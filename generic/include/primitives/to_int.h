//===- to_int.h - Half to int through float -------------------------------===//
//
/// x as an int, with 0 for NaN and the ends of the range for the infinities.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE intn truncate_saturating(floatn x) {
  // No finite half gets this far, and float cannot hold INT_MAX.
  const int beyond = 0x10000;
  x = x == x ? x : 0.0f;
  x = x > INT_MIN ? x : INT_MIN;
  intn n = convert_intn(x < beyond ? x : beyond);
  // A select would let LLVM 22 make a later clamp into llvm.fptosi.sat, which
  // x86 does lane by lane.
  return n | (~(x < beyond) & INT_MAX);
}

#define DEFINE_TO_INT(mode, round)                                             \
  INLINE intn to_int##mode(halfn x) { return convert_intn(round(widen(x))); }  \
  INLINE intn to_int_sat##mode(halfn x) {                                      \
    return truncate_saturating(round(widen(x)));                               \
  }

DEFINE_TO_INT(_rtz, )
DEFINE_TO_INT(_rte, rint)
DEFINE_TO_INT(_rtp, ceil)
DEFINE_TO_INT(_rtn, floor)
