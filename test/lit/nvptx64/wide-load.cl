// LLVM 15 folds the widening of a half8 or half16 into its load, and then loads
// the halves into float registers without converting them.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not='{{b16 \{%f}}'

#include "apply.h"

// CHECK-LABEL: .func eight(
// CHECK-COUNT-8: cvt.f32.f16
APPLY(eight, float8, half8, convert_float8(x))

// CHECK-LABEL: .func sixteen(
// CHECK-COUNT-16: cvt.f32.f16
APPLY(sixteen, half16, half16, sin(x))
