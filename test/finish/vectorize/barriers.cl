// RUN: %{kernels} | %{vectorize} --launch='{"local": [16]}' \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ONE --implicit-check-not='call{{.*}}hb.barrier'
// RUN: %{kernels} | %{vectorize} --launch='{"local": [256]}' \
// RUN:   | FileCheck %s --check-prefixes=CHECK,MANY --implicit-check-not='call{{.*}}hb.barrier'
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// CHECK: @k.local = internal {{.*}}global [256 x half] undef
// CHECK-LABEL: define {{.*}}@hb.vectors.k(ptr %0, ptr noalias %1,
// The lanes of one vector need no barrier. Several vectors take turns.
// ONE-NOT: switch
// MANY: switch i32
// CHECK-LABEL: define {{.*}}@k(ptr {{.*}}, <4 x i64> %1)
// CHECK: call void @hb.vectors.k(ptr %0, ptr @k.local,
kernel void k(global half *p) {
  local half shared[256];
  int i = get_local_id(0);
  half own = shared[i] = exp(p[i]);
  barrier(CLK_LOCAL_MEM_FENCE);
  p[i] = own * shared[get_local_size(0) - 1 - i];
}
