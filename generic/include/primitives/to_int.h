//===- to_int.h - Half to int through float -------------------------------===//

#pragma once

/// x, a widened half, as an int: 0 for NaN, and the ends of the range for the
/// infinities.
INLINE intn truncate_saturating(floatn x);
#include <primitives/saturate.h>

#define DEFINE_TO_INT(mode, round)                                             \
  INLINE intn to_int##mode(halfn x) { return convert_intn(round(widen(x))); }  \
  INLINE intn to_int_sat##mode(halfn x) {                                      \
    return truncate_saturating(round(widen(x)));                               \
  }

DEFINE_TO_INT(_rtz, )
DEFINE_TO_INT(_rte, rint)
DEFINE_TO_INT(_rtp, ceil)
DEFINE_TO_INT(_rtn, floor)
