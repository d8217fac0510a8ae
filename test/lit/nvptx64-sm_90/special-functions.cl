// The sequences that the speed on Hopper rests on. The special-function unit is
// the narrowest pipeline, so each lane visits it once, and one conversion
// narrows both lanes.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not=.approx --implicit-check-not=div. --implicit-check-not=selp

#include "apply.h"

// CHECK-LABEL: .func exponential(
// CHECK-COUNT-2: ex2.approx.ftz.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(exponential, half2, half2, exp(x))

// CHECK-LABEL: .func logarithm(
// CHECK-COUNT-2: lg2.approx.ftz.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(logarithm, half2, half2, log(x))

// CHECK-LABEL: .func hyperbolic_tangent(
// CHECK-COUNT-2: {{rcp|tanh}}.approx
// CHECK: cvt.rn.f16x2.f32
APPLY(hyperbolic_tangent, half2, half2, tanh(x))

// CHECK-LABEL: .func reciprocal_root(
// CHECK-COUNT-2: rsqrt.approx.ftz.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(reciprocal_root, half2, half2, rsqrt(x))

// CHECK-LABEL: .func inverse_sine(
// CHECK-COUNT-2: sqrt.approx.ftz.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(inverse_sine, half2, half2, asin(x))

// CHECK-LABEL: .func inverse_tangent(
// CHECK-COUNT-2: rcp.approx.ftz.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(inverse_tangent, half2, half2, atan(x))
