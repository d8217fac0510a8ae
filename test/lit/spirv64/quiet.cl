// A driver may cancel a widening against a narrowing, so a NaN that logb returns
// must pass through arithmetic to come out quiet.
//
// RUN: %{ir} %s | FileCheck %s

#include "apply.h"

// CHECK-LABEL: define {{.*}} @exponent(
// CHECK: {{fadd|fmul}} <2 x float>
// CHECK: fptrunc
APPLY(exponent, half2, half2, logb(x))
