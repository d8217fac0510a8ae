// RUN: %{kernels} | %{vectorize} --launch='{"local": [16]}' | FileCheck %s
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Work on components has a vector for each.
// CHECK-LABEL: define {{.*}}@hb.vectors.components(
// CHECK-COUNT-3: @hb.deferred.exp.16(
// CHECK-NOT: call {{.*}}@hb.deferred.exp
kernel void components(global half4 *p) {
  half4 v = p[get_global_id(0)];
  p[get_global_id(0)] = (half4)(exp(v.y), exp(v.x * v.z), exp(v.w), v.x);
}

// Work on whole vectors has them side by side.
// CHECK-LABEL: define {{.*}}@hb.vectors.whole(
// CHECK: @hb.deferred.exp.64(
kernel void whole(global half4 *p) {
  p[get_global_id(0)] = exp(p[get_global_id(0)]);
}

// An element of a private array is one vector.
// CHECK-LABEL: define {{.*}}@hb.vectors.array(
// CHECK: alloca [16 x [208 x i8]]
// CHECK-NOT: {{load|store}} i16
kernel void array(global half *p, int n) {
  half own[100];
  for (int k = 0; k < n; ++k)
    own[k] = exp(p[get_global_id(0) + k]);
  p[get_global_id(0)] = own[n / 2];
}

// Rows are loaded 16 bytes at a time, and transposed.
// CHECK-LABEL: define {{.*}}@hb.vectors.rows(
// CHECK-COUNT-16: load <2 x i64>
kernel void rows(global half *p, int n) {
  half sum = 0;
  for (int k = 0; k < n; ++k)
    sum += p[get_global_id(0) * n + k];
  p[get_global_id(0) * n] = sum;
}

// CHECK-LABEL: define {{.*}}@hb.vectors.own_loop(
// CHECK: phi <16 x float>
// CHECK: @llvm.vector.reduce.fadd.v16f32
kernel void own_loop(global half *p, int n) {
#pragma clang fp reassociate(on)
  float sum = 0;
  for (int k = 0; k < n; ++k)
    sum += p[get_global_id(0) * n + k];
  p[get_global_id(0) * n] = sum;
}

// CHECK-LABEL: define {{.*}}@hb.vectors.lane_by_lane(
// CHECK: @llvm.cttz.i64
// CHECK: call float @elsewhere(float
float elsewhere(float);
kernel void lane_by_lane(global half *p) {
  p[get_global_id(0)] = exp(tanh((half)elsewhere(p[get_global_id(0)])));
}
