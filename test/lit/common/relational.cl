// Classification calls nothing and never widens. True is 1 for a scalar and -1
// in the lanes of a vector.
//
// RUN: %{ir} %s | FileCheck %s --implicit-check-not='{{call .*@(_|llvm.fma)}}' --implicit-check-not=fpext

#include "apply.h"

// CHECK-LABEL: define {{.*}} @scalar_isnan(
// CHECK: zext i1 {{.*}} to i32
APPLY(scalar_isnan, int, half, isnan(x))

// CHECK-LABEL: define {{.*}} @scalar_isinf(
// CHECK: zext i1 {{.*}} to i32
APPLY(scalar_isinf, int, half, isinf(x))

// CHECK-LABEL: define {{.*}} @vector_isnan(
// CHECK: sext <8 x i1> {{.*}} to <8 x i16>
APPLY(vector_isnan, short8, half8, isnan(x))

// CHECK-LABEL: define {{.*}} @vector_isnormal(
// CHECK: sext <8 x i1> {{.*}} to <8 x i16>
APPLY(vector_isnormal, short8, half8, isnormal(x))

// CHECK-LABEL: define {{.*}} @vector_signbit(
// CHECK: ashr <8 x i16> {{.*}}i16 15
APPLY(vector_signbit, short8, half8, signbit(x))
