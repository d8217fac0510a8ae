// Vector registers do the work, in half where that is exact: no call, no branch
// and no scalar step.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not='{{[[:space:]](call|tail|b(eq|ne|lt|ge)[uz]?|fcvt\.[a-z.]+)[[:space:]]}}'

#include "apply.h"

// CHECK-LABEL: exponential:
// CHECK: vfwcvt.f.f.v
// CHECK-COUNT-5: vf{{madd|macc}}.v
// CHECK: vfncvt.f.f.w
APPLY(exponential, half8, half8, exp(x))

// CHECK-LABEL: fused:
// CHECK-NOT: vfwcvt
// CHECK: vf{{madd|macc}}.vv
APPLY(fused, half8, half8, fma(x, y, z))

// CHECK-LABEL: root:
// CHECK-NOT: vfwcvt
// CHECK: vfsqrt.v
APPLY(root, half8, half8, sqrt(x))

// CHECK-LABEL: compare:
// CHECK-NOT: vfwcvt
// CHECK: vmflt.vv
APPLY(compare, short8, half8, isless(x, y))

// CHECK-LABEL: round_down:
// CHECK: vfncvt.f.f.w
APPLY(round_down, half8, half8, floor(x))
