// How each shape of address is loaded.
// RUN: %{kernels} | %{vectorize} --launch='{"local": [16]}' | FileCheck %s
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define KERNEL(name, index)                                                    \
  kernel void name(global half *out, global half *in, global int *at, int n) { \
    int i = get_global_id(0);                                                  \
    out[i] = exp(in[index] + (half)i);                                         \
  }

// CHECK-LABEL: define {{.*}}@hb.vectors.uniform(
// CHECK: load half
// CHECK: @hb.deferred.exp.16(
// CHECK: store <16 x i16>
KERNEL(uniform, n)

// CHECK-LABEL: define {{.*}}@hb.vectors.contiguous(
// CHECK: load <16 x i16>
// CHECK-NOT: load
// CHECK: @hb.deferred.exp.16(
KERNEL(contiguous, i + n)

// CHECK-LABEL: define {{.*}}@hb.vectors.reversed(
// CHECK: load <16 x i16>
// CHECK: shufflevector {{.*}} <i32 15, i32 14,
KERNEL(reversed, n - i)

// CHECK-LABEL: define {{.*}}@hb.vectors.strided(
// CHECK-COUNT-2: load <16 x i16>
// CHECK-NOT: load
// CHECK: shufflevector {{.*}} <i32 0, i32 2, i32 4,
KERNEL(strided, 2 * i)

// CHECK-LABEL: define {{.*}}@hb.vectors.repeated(
// CHECK: load <8 x i16>
// CHECK-NOT: load
// CHECK: shufflevector {{.*}} <i32 0, i32 0, i32 1, i32 1,
KERNEL(repeated, i / 2)

// Away from the edge it is contiguous, which is checked at run time.
// CHECK-LABEL: define {{.*}}@hb.vectors.clamped(
// CHECK-DAG: br i1 {{.*}} !prof
// CHECK-DAG: load <16 x i16>
// CHECK-DAG: load i16
KERNEL(clamped, i < n ? i : n)

// CHECK-LABEL: define {{.*}}@hb.vectors.scattered(
// CHECK-COUNT-16: load i16
// CHECK-NOT: gather
KERNEL(scattered, at[i])
