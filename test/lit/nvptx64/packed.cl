// half2 stays packed: the hardware's own paired instructions do the work, and
// one conversion narrows both lanes.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not=cvt.rn.f16.f32

#include "apply.h"

// CHECK-LABEL: .func exponential(
// CHECK: cvt.rn.f16x2.f32
// CHECK-NOT: cvt.
APPLY(exponential, half2, half2, exp(x))

// CHECK-LABEL: .func sine(
// CHECK: cvt.rn.f16x2.f32
// CHECK-NOT: cvt.
APPLY(sine, half2, half2, sin(x))

// CHECK-LABEL: .func fused(
// CHECK-NOT: cvt.
// CHECK-COUNT-4: fma.rn.f16x2
// CHECK-NOT: cvt.
APPLY(fused, half8, half8, fma(x, y, z))

// CHECK-LABEL: .func maximum(
// CHECK-NOT: cvt.
// CHECK: max.f16x2
APPLY(maximum, half2, half2, fmax(x, y))

// CHECK-LABEL: .func compare(
// CHECK-NOT: cvt.
// CHECK: set{{p?}}.lt{{.*}}.f16x2
APPLY(compare, short2, half2, isless(x, y))

// CHECK-LABEL: .func round_down(
// CHECK-COUNT-2: cvt.rmi.
APPLY(round_down, half2, half2, floor(x))

// CHECK-LABEL: .func saturate(
// CHECK-COUNT-2: cvt.rzi.s32.f16
APPLY(saturate, int2, half2, convert_int2_sat(x))

// CHECK-LABEL: .func saturate_long(
// CHECK-NOT: {{setp|selp}}
// CHECK: ret;
APPLY(saturate_long, long2, half2, convert_long2_sat(x))

// CHECK-LABEL: .func from_double(
// CHECK-COUNT-2: cvt.rn.f16.f64
APPLY(from_double, half2, double2, convert_half2(x))

// CHECK-LABEL: .func toward_zero(
// CHECK: cvt.rz.f16x2.f32
APPLY(toward_zero, half2, float2, convert_half2_rtz(x))

// CHECK-LABEL: .func toward_positive(
// CHECK-COUNT-2: cvt.rp.f16.f32
APPLY(toward_positive, half2, float2, convert_half2_rtp(x))

// CHECK-LABEL: .func from_long(
// CHECK-COUNT-2: cvt.rn.f32.s64
// CHECK: cvt.rn.f16x2.f32
APPLY(from_long, half2, long2, convert_half2(x))

// The hardware's own rounding mode gives the sum that is rounded to odd.
// CHECK-LABEL: .func angle(
// CHECK-COUNT-2: add.rz.ftz.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(angle, half2, half2, atan2(x, y))
