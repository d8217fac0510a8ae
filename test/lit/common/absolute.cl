// fabs keeps the bits of a NaN, which llvm.fabs on a half does not on x86 with
// LLVM 19, nor on NVPTX.
//
// RUN: %{ir} %s | FileCheck %s --implicit-check-not=llvm.fabs

#include "apply.h"

// CHECK-LABEL: define {{.*}} @one(
APPLY(one, half, half, fabs(x))

// CHECK-LABEL: define {{.*}} @two(
APPLY(two, half2, half2, fabs(x))

// CHECK-LABEL: define {{.*}} @three(
APPLY(three, half3, half3, fabs(x))

// CHECK-LABEL: define {{.*}} @sixteen(
APPLY(sixteen, half16, half16, fabs(x))
