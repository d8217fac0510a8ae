// One library serves every processor from gfx900 on, and uses its half
// instructions where they are exact.
//
// The mixed-precision fma could round once where our proofs round twice, so it
// must never make a half result, other than the ends of an interval.
//
// RUN: %{asm} %s -mcpu=gfx900 | FileCheck %s --implicit-check-not='{{_mix(lo|hi)_|s_swappc}}'
// RUN: %{asm} %s -mcpu=gfx90a | FileCheck %s --check-prefixes=CHECK,GFX90A --implicit-check-not='{{_mix(lo|hi)_|s_swappc}}'
// RUN: %{asm} %s -mcpu=gfx1100 | FileCheck %s --check-prefixes=CHECK,GFX11 --implicit-check-not='{{_mix(lo|hi)_|s_swappc}}'

#include "apply.h"

// CHECK-LABEL: exponential:
// GFX11-COUNT-4: v_fma_mix{{lo|hi}}_f16
// CHECK: s_cbranch_exec
// GFX90A-COUNT-3: v_pk_fma_f32
// CHECK-COUNT-2: v_cvt_f16_f32
APPLY(exponential, half2, half2, exp(x))

// CHECK-LABEL: exponential_less_one:
// GFX90A-COUNT-3: v_pk_fma_f32
// CHECK: v_cvt_f16_f32
APPLY(exponential_less_one, half2, half2, expm1(x))

// CHECK-LABEL: fused:
// CHECK-NOT: v_cvt
// CHECK: v_pk_fma_f16
// CHECK-NOT: v_cvt
APPLY(fused, half2, half2, fma(x, y, z))

// CHECK-LABEL: compare:
// CHECK-NOT: v_cvt
// CHECK: v_cmp_{{lt|gt}}_f16
APPLY(compare, short2, half2, isless(x, y))

// CHECK-LABEL: maximum:
// CHECK-NOT: v_{{cvt|cmp}}
// CHECK: v_pk_max_f16
// CHECK-NOT: v_{{cvt|cmp}}
// CHECK: s_setpc
APPLY(maximum, half2, half2, fmax(x, y))

// CHECK-LABEL: round_down:
// CHECK-COUNT-2: v_floor_f{{16|32}}
APPLY(round_down, half2, half2, floor(x))
