// Half instructions take over where they are exact. vsqrtph is slower than a root
// in float.
//
// RUN: %{asm} %s | FileCheck %s --implicit-check-not=vcvt

#include "apply.h"

// CHECK-LABEL: fused:
// CHECK: vfmadd{{[0-9]+}}ph {{.*}}%ymm
APPLY(fused, half16, half16, fma(x, y, z))

// CHECK-LABEL: round_down:
// CHECK: vrndscaleph $9
APPLY(round_down, half16, half16, floor(x))

// CHECK-LABEL: compare:
// CHECK: vcmp{{lt|gt}}ph
APPLY(compare, short16, half16, isless(x, y))

// CHECK-LABEL: looked_up:
// CHECK: vpgatherdd {{.*}}%zmm
APPLY(looked_up, half16, half16, lgamma(x))
