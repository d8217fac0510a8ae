//===- clamp.h - Clamping that keeps NaN ----------------------------------===//

#pragma once

INLINE floatn at_least(floatn x, floatn limit) { return x < limit ? limit : x; }
INLINE floatn at_most(floatn x, floatn limit) { return x > limit ? limit : x; }

INLINE floatn widen_clamped(halfn x, half limit) {
  return at_least(at_most(widen(x), (float)limit), -(float)limit);
}

INLINE floatn at_most_one(floatn x) {
  return as_floatn(integer_min(as_intn(x), (intn)as_int(1.0f)));
}
