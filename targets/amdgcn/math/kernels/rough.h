//===- rough.h - Estimates on the transcendental unit ---------------------===//
//
// These are v_exp_f32, v_log_f32, v_rcp_f32, v_sqrt_f32 and v_rsq_f32. AMD's
// instruction set manuals give each a bound of 1 ULP, and "User Guide for
// AMDGPU Backend" repeats it for llvm.exp2 and llvm.log2.
//
//===----------------------------------------------------------------------===//

#pragma once

#define ROUGH_IS_HARDWARE true

INLINE floatn rough_exp2(floatn x) { return llvm_approximate_exp2(x); }
INLINE floatn rough_log2(floatn x) { return llvm_approximate_log2(x); }
INLINE floatn rough_divide(floatn a, floatn b) { return a * estimate_recip(b); }
INLINE floatn rough_sqrt(floatn x) { return estimate_sqrt(x); }
INLINE floatn rough_rsqrt(floatn x) { return estimate_rsqrt(x); }
