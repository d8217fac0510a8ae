// pow's estimate visits the special-function unit twice for each lane, and its
// accurate path four times, but not to round or to scale. Both classify their
// arguments in pairs. Of the half-rate instructions on floats, there is only the
// maximum that sizes the interval.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not=.approx --implicit-check-not='{{div\.|cvt\.r.i|selp|setp|(min|max)\.[A-Za-z.]*f32|bra}}'

#include "apply.h"

// CHECK-COUNT-2: lg2.approx.ftz.f32
// CHECK-COUNT-2: ex2.approx.ftz.f32
// CHECK-COUNT-2: max.NaN.f32
// CHECK: setp
// CHECK: bra
// CHECK-COUNT-4: rcp.approx.ftz.f32
// CHECK-COUNT-2: cvt.sat.f32.f32
// CHECK-COUNT-2: ex2.approx.ftz.f32
// CHECK-COUNT-2: rcp.approx.ftz.f32
// CHECK-COUNT-2: cvt.sat.f32.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(power, half2, half2, pow(x, y))
