// Halves that were just computed can be read as floats. LLVM 17's back end has
// no pattern for that.
//
// RUN: %{compile} --emit s %s | FileCheck %s

// CHECK-LABEL: .entry {{.*}}pair(
// CHECK: add.rn.f16x2
// CHECK: add.rn.f32
kernel void pair(global float *y, global half2 *x) {
  *y = as_float(x[0] + x[1]) + 1;
}

// CHECK-LABEL: .entry {{.*}}eight(
// CHECK-COUNT-4: add.rn.f16x2
// CHECK: add.rn.f32
kernel void eight(global float4 *y, global half8 *x) {
  *y = as_float4(x[0] + x[1]) + 1;
}
