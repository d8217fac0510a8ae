//===- from_long.h - 64-bit integers on x86 -------------------------------===//

#pragma once

#if WIDTH == 1 || (WIDTH < 8 && !defined(__AVX512DQ__))
#include_next <primitives/from_long.h>
#elif defined(__AVX512DQ__)
#include "primitives/alternatives/native_from_long.h"
#else

/// The words are taken in the order that vshufps gives them, so that only the
/// result has to cross between the halves of a register.
INLINE float8 approx_floats(long8 x) {
  int8 low = as_int16(x).s028a46ce, high = as_int16(x).s139b57df;
  int8 clamped = high == low >> 31 ? low : (high >> 31) ^ INT_MAX;
  return __builtin_convertvector(clamped, float8).s01452367;
}

INLINE floatn approx_float(longn x) {
#if WIDTH == 8
  return approx_floats(x);
#else
  return (floatn)(approx_floats(x.lo), approx_floats(x.hi));
#endif
}

#endif
