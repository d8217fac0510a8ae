// Half instructions take over where they are exact.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not=fcvt

#include "apply.h"

// CHECK-LABEL: fused:
// CHECK: fmla v{{[0-9]+}}.8h
APPLY(fused, half8, half8, fma(x, y, z))

// CHECK-LABEL: root:
// CHECK: fsqrt v{{[0-9]+}}.8h
APPLY(root, half8, half8, sqrt(x))

// CHECK-LABEL: round_down:
// CHECK: frintm v{{[0-9]+}}.8h
APPLY(round_down, half8, half8, floor(x))

// CHECK-LABEL: compare:
// CHECK: fcmgt v{{[0-9]+}}.8h
APPLY(compare, short8, half8, isless(x, y))

// CHECK-LABEL: maximum:
// CHECK: fmax v{{[0-9]+}}.8h
APPLY(maximum, half8, half8, fmax(x, y))
