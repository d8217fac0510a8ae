//===- directed.h - Directed narrowing ------------------------------------===//

#pragma once

/// Narrows to nearest, then steps to the next half if that went the wrong way.
/// The flags say which signs round away from zero.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE halfn narrow_stepped(floatn x, bool positive_away, bool negative_away) {
  halfn nearest = narrow(x);
  intn wanted = as_intn(x) & INT_MAX;
  intn got = as_intn(widen(nearest)) & INT_MAX;
  intn away = as_intn(x) < 0 ? (intn)-negative_away : (intn)-positive_away;
  intn step = away ? -(got < wanted) : got > wanted;
  step &= wanted <= as_int(INFINITY);
  return as_halfn(as_shortn(nearest) + convert_shortn(step));
}

INLINE halfn narrow_rtz(floatn x) { return narrow_stepped(x, false, false); }
INLINE halfn narrow_rtp(floatn x) { return narrow_stepped(x, true, false); }
INLINE halfn narrow_rtn(floatn x) { return narrow_stepped(x, false, true); }
