// Whole Neon registers do the work: no call, no branch and no scalar step.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not='{{ (bl|b\.[a-z]+|fcmp|fcvt) }}' \
// RUN:   -DMAX=%if target=aarch64-fp16 %{fmax%} %else %{smax%}

#include "apply.h"

// CHECK-LABEL: exponential:
// CHECK: fcvtl{{2?}} v{{[0-9]+}}.4s
// CHECK-COUNT-8: fmla v{{[0-9]+}}.4s
// CHECK: fcvtn v{{[0-9]+}}.4h
APPLY(exponential, half8, half8, exp(x))

// CHECK-LABEL: root:
// CHECK: fsqrt v{{[0-9]+}}.{{4s|8h}}
APPLY(root, half8, half8, sqrt(x))

// CHECK-LABEL: round_down:
// CHECK: frintm v{{[0-9]+}}.{{4s|8h}}
APPLY(round_down, half8, half8, floor(x))

// CHECK-LABEL: maximum:
// CHECK: [[MAX]] v{{[0-9]+}}.8h
APPLY(maximum, half8, half8, fmax(x, y))

// CHECK-LABEL: saturate:
// CHECK-NOT: fcm
// CHECK: fcvtzs v{{[0-9]+}}.{{4s|8h}}
// CHECK-NOT: fcm
// CHECK: ret
APPLY(saturate, char8, half8, convert_char8_sat(x))
