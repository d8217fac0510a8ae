//===- approx.h - Estimates on the special-function unit ------------------===//
//
// "Parallel Thread Execution ISA" gives each instruction's bound, in the notes
// of its section:
//
//   ex2.approx.f32    2 ULP
//   lg2.approx.f32    2^-22, absolute from 1/2 to 2, and otherwise relative
//   rcp.approx.f32    1 ULP
//   sqrt.approx.f32   2^-23, relative
//   rsqrt.approx.f32  2^-22.9, relative
//
// Its ULP are counted from the correctly rounded result, so the distance from
// the true one is half an ULP more.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "ptx.h"

#define APPROX_IS_HARDWARE true

PTX_FLOAT_UNARY(approx_exp2, "ex2.approx.ftz.f32")
PTX_FLOAT_UNARY(approx_log2, "lg2.approx.ftz.f32")
INLINE floatn approx_divide(floatn a, floatn b) {
  return a * estimate_recip(b);
}
INLINE floatn approx_sqrt(floatn x) { return estimate_sqrt(x); }
INLINE floatn approx_rsqrt(floatn x) { return estimate_rsqrt(x); }
