//===- to_int.h - Half to int, by an addition -----------------------------===//
//
// LLVM has only the conversion toward zero, which would need a rounding before
// it, and on whose vector form qemu 7.2 aborts.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE intn to_int_rte(halfn x) {
  return as_intn(as_uintn(widen(x) + ROUNDER) - as_uint(ROUNDER));
}

// True is -1.
INLINE intn to_int_rtn(halfn x) {
  return to_int_rte(x) + (nearest_whole(x) > widen(x));
}
INLINE intn to_int_rtp(halfn x) {
  return to_int_rte(x) - (nearest_whole(x) < widen(x));
}
INLINE intn to_int_rtz(halfn x) {
  return widen(x) < 0 ? to_int_rtp(x) : to_int_rtn(x);
}

#define DEFINE_SATURATING(mode)                                                \
  INLINE intn to_int_sat##mode(halfn x) {                                      \
    floatn wide = widen(x);                                                    \
    intn end = wide == wide ? (as_intn(wide) >> 31) ^ INT_MAX : 0;             \
    return fabs(wide) < INFINITY ? to_int##mode(x) : end;                      \
  }

DEFINE_SATURATING(_rte)
DEFINE_SATURATING(_rtn)
DEFINE_SATURATING(_rtp)
DEFINE_SATURATING(_rtz)
