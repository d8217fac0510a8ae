//===- approx.h - Estimates that are as wrong as their bounds allow -------===//

#pragma once

#define APPROX_IS_HARDWARE true

/// The share of its bound by which each kind of estimate is off, from -1 to 1.
extern constant double hb_exp2_error, hb_log2_error, hb_other_error;

#define DEFINE_IN_DOUBLE(f)                                                    \
  INLINE doublen exact_##f(floatn x) {                                         \
    doublen y;                                                                 \
    unrolled_for(int i = 0; i < WIDTH; ++i) y[i] = __builtin_##f(x[i]);        \
    return y;                                                                  \
  }
DEFINE_IN_DOUBLE(exp2)
DEFINE_IN_DOUBLE(log2)
DEFINE_IN_DOUBLE(sqrt)

#define size_of __builtin_elementwise_abs

/// The float furthest toward `wrong` that does not pass it.
INLINE floatn toward(doublen exact, doublen wrong) {
  floatn y = convert_floatn(wrong);
  doublen wide = convert_doublen(y);
  longn passed = size_of(wide - exact) > size_of(wrong - exact);
  longn step = size_of(wide) > size_of(exact) ? -1L : (longn)1;
  return add_to_bits(y, convert_intn(passed & step));
}

INLINE floatn off_by(doublen exact, double share) {
  return toward(exact, exact * (1 + share * 0x1p-22));
}

INLINE floatn approx_exp2(floatn x) {
  return off_by(exact_exp2(x), 1.25 * hb_exp2_error);
}

INLINE floatn approx_log2(floatn x) {
  doublen y = exact_log2(x);
  doublen scale = (size_of(y) > 1) & (size_of(y) < 1000) ? size_of(y) : 1.0;
  return toward(y, y + scale * hb_log2_error * 0x1p-22);
}

INLINE floatn approx_divide(floatn a, floatn b) {
  return off_by(convert_doublen(a) / convert_doublen(b), hb_other_error);
}

INLINE floatn approx_sqrt(floatn x) {
  return off_by(exact_sqrt(x), 0.5 * hb_other_error);
}

INLINE floatn approx_rsqrt(floatn x) {
  return off_by(1 / exact_sqrt(x), hb_other_error);
}
