//===- rounding.h - Narrowing any type in any mode ------------------------===//
//
/// Calls X(suffix, ...) for each suffix that a conversion's name may end in.
//
//===----------------------------------------------------------------------===//

#pragma once

#define FOR_EACH_MODE(X, ...)                                                  \
  X(, __VA_ARGS__)                                                             \
  X(_rte, __VA_ARGS__)                                                         \
  X(_rtz, __VA_ARGS__) X(_rtp, __VA_ARGS__) X(_rtn, __VA_ARGS__)

#define narrow_rte narrow

// stand_in(x) is a floating-point value that narrows as x would, in every mode.

INLINE floatn stand_in(floatn x) { return x; }
INLINE doublen stand_in(doublen x) { return x; }

/// For n below 2^22.
INLINE floatn small_to_float(intn n) {
#if WIDTH == 1
  // Scalars have no fence, so LLVM would merge a conversion with the narrowing,
  // and x86 would emulate that one lane at a time in a vectorized loop.
  return as_floatn(n + as_int(ROUNDER)) - ROUNDER;
#else
  return convert_floatn(n);
#endif
}

INLINE floatn stand_in(charn x) { return small_to_float(convert_intn(x)); }
INLINE floatn stand_in(ucharn x) { return small_to_float(convert_intn(x)); }
INLINE floatn stand_in(shortn x) { return small_to_float(convert_intn(x)); }
INLINE floatn stand_in(ushortn x) { return small_to_float(convert_intn(x)); }

// Integers up to 2^24 are exact in float, and all from 2^16 on overflow alike.
// So the wide types may be clamped and take the cheap conversion from int.
#define OVERFLOWING 0x10000

INLINE floatn stand_in(intn x) { return convert_floatn(x); }

INLINE floatn stand_in(uintn x) {
  return stand_in(as_intn(integer_min(x, (uintn)OVERFLOWING)));
}

INLINE floatn stand_in(longn x) { return approx_float(x); }

INLINE floatn stand_in(ulongn x) {
  return stand_in(as_uintn(convert_intn(x) | (convert_intn(x >> 32) != 0)));
}
