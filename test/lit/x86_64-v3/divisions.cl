// A division holds up everything after it, so their number is pinned.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not='{{vdiv|vsqrt|call| j(n?e|[abgl]e?) }}'

#include "apply.h"

// CHECK-LABEL: inverse_sine:
// CHECK-NOT: vblend
// CHECK: vsqrtps %ymm
// CHECK-NOT: vblend
APPLY(inverse_sine, half8, half8, asin(x))

// CHECK-LABEL: inverse_tangent:
// CHECK: vdivps {{.*}}%ymm
APPLY(inverse_tangent, half8, half8, atan(x))

// The fast path has one, and the accurate path two.
// CHECK-LABEL: angle:
// CHECK: vdivps {{.*}}%ymm
// CHECK: j{{n?}}e
// CHECK-COUNT-2: vdivps {{.*}}%ymm
APPLY(angle, half8, half8, atan2(x, y))

// The fast path has none. On the accurate path, the first logarithm shares its
// quotient with the precise one.
// CHECK-LABEL: power:
// CHECK: j{{n?}}e
// CHECK-COUNT-3: vdivps {{.*}}%ymm
APPLY(power, half8, half8, pow(x, y))

// CHECK-LABEL: hypotenuse:
// CHECK: vsqrtps %ymm
// CHECK: vpsrad $24
APPLY(hypotenuse, half8, half8, hypot(x, y))
