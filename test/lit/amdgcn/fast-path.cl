// The common path visits the transcendental unit, and skips the accurate path.
//
// RUN: %{asm} %s -mcpu=gfx90a | FileCheck %s
// RUN: %{asm} %s -mcpu=gfx1100 | FileCheck %s

#include "apply.h"

// CHECK-LABEL: power:
// CHECK-DAG: v_log_f32
// CHECK-DAG: v_exp_f32
// CHECK-NOT: v_div
// CHECK: s_cbranch_exec
APPLY(power, half2, half2, pow(x, y))

// CHECK-LABEL: root:
// CHECK-COUNT-2: v_sqrt_f32
// CHECK-NOT: {{s_cbranch|v_cmp|v_sqrt}}
// CHECK: s_setpc
APPLY(root, half2, half2, sqrt(x))
