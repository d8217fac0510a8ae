//===- approx.h - Estimates on the transcendental unit --------------------===//
//
// These are v_exp_f32, v_log_f32, v_rcp_f32, v_sqrt_f32 and v_rsq_f32. AMD's
// instruction set manuals give each a bound of 1 ULP, and "User Guide for
// AMDGPU Backend" repeats it for llvm.exp2 and llvm.log2.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "back_end.h"

#define APPROX_IS_HARDWARE true

#if !BACK_END_REFINES_ESTIMATES
INLINE floatn approx_exp2(floatn x) { return llvm_approximate_exp2(x); }
INLINE floatn approx_log2(floatn x) { return llvm_approximate_log2(x); }
INLINE floatn approx_sqrt(floatn x) { return estimate_sqrt(x); }
#else
// Around LLVM's own, these releases add code for denormals, which never matter
// here.
#define DEFINE_BY_LANES(name, instruction)                                     \
  INLINE floatn name(floatn x) {                                               \
    unrolled_for (int i = 0; i < WIDTH; ++i)                                   \
      x[i] = __builtin_amdgcn_##instruction(x[i]);                             \
    return x;                                                                  \
  }
DEFINE_BY_LANES(approx_exp2, exp2f)
DEFINE_BY_LANES(approx_log2, logf)
DEFINE_BY_LANES(approx_sqrt, sqrtf)
#endif

INLINE floatn approx_divide(floatn a, floatn b) {
  return a * estimate_recip(b);
}
INLINE floatn approx_rsqrt(floatn x) { return estimate_recip(approx_sqrt(x)); }
