// pow visits the special-function unit four times for each lane, and not to round
// or to scale. It keeps off the half-rate instructions on floats, and classifies
// its arguments in pairs.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not=.approx --implicit-check-not='{{div\.|cvt\.r.i|selp|setp|(min|max)\.[A-Za-z.]*f32|bra}}'

#include "apply.h"

// CHECK-COUNT-4: rcp.approx.ftz.f32
// CHECK-COUNT-2: cvt.sat.f32.f32
// CHECK-COUNT-2: ex2.approx.ftz.f32
// CHECK-COUNT-2: rcp.approx.ftz.f32
// CHECK-COUNT-2: cvt.sat.f32.f32
// CHECK: cvt.rn.f16x2.f32
APPLY(power, half2, half2, pow(x, y))
