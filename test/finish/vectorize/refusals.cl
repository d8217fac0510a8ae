// Each kernel with half gets a remark, with the line that is to blame.
// RUN: %{kernels} | %{vectorize} -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark:
// RUN: %{kernels} | %{vectorize} --launch='{"local": [1]}' -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ALONE
// RUN: %{kernels} | %{vectorize} --launch='{"groups": [2]}' -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --check-prefix=JOINED
// RUN: %{kernels} | not %{finish} - --for=pocl --twin=absent 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ABSENT
// RUN: %{kernels} | not %{vectorize} --launch='{"local": [0]}' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ZERO
// ABSENT: error: {{.*}}the module has no kernel named absent
// ZERO: error: expected up to three dimensions, with sizes from 1 to 65536
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CELL p[get_global_id(0)]

kernel void in_float(global float *p) { CELL *= 2; }

// CHECK: remark: {{.*}}:[[@LINE+2]]:0: kernel taken has 64 lanes
// ALONE: kernel taken is not vectorized: no two work-items of a block differ
kernel void taken(global half *p) { CELL = exp(CELL); }

// CHECK: remark: {{.*}} kernel tiled has 16 lanes (4 x 4 work-items)
__attribute__((reqd_work_group_size(4, 4, 1))) kernel void
tiled(global half *p) {
  p[get_local_linear_id()] = exp(p[get_local_linear_id()]);
}

kernel void collective(global half *p) {
  // CHECK: remark: {{.*}}:[[@LINE+2]]:{{.*}} it calls work_group_reduce_add, which the driver runs for a whole group
  // JOINED: kernel collective is not vectorized: its work-groups cannot be run as one
  CELL = work_group_reduce_add((float)CELL);
}

global int counter;
kernel void variable(global half *p) {
  // CHECK: remark: {{.*}}:[[@LINE+1]]:{{.*}} it uses the program-scope variable counter
  CELL += (half)counter;
}

kernel void waits(global half *p, volatile global int *turn) {
  // CHECK: remark: {{.*}}:[[@LINE+1]]:{{.*}} a loop may wait for another work-item
  while (*turn != get_global_id(0))
    ;
  CELL *= 2;
  ++*turn;
}

kernel void prints(global half *p) {
  // CHECK: remark: {{.*}}:[[@LINE+1]]:{{.*}} every work-item prints
  printf("%d\n", (int)CELL);
}

// CHECK: remark: {{.*}} kernel irreducible is not vectorized: it jumps into the middle of a loop
kernel void irreducible(global half *p) {
  if (CELL > 0)
    goto middle;
  do {
    p[1] = exp(p[2]);
  middle:
    p[3] = log(p[4]);
  } while (CELL < 9);
}

kernel void assembly(global half *p) {
  // CHECK: remark: {{.*}}:[[@LINE+1]]:{{.*}} has inline assembly
  __asm__ volatile("nop");
  CELL *= 2;
}

kernel void scatters(global half *p, global long *at) {
  // CHECK: remark: {{.*}}:[[@LINE+1]]:{{.*}} lanes would not be faster, above all here
  p[at[get_global_id(0) * 99]] = p[at[get_global_id(0) * 77]];
}

// CHECK: remark: {{.*}} kernel deep is not vectorized: its private memory would take over 1 MiB
kernel void deep(global half *p, int n) {
  half own[100000];
  own[n] = exp(CELL);
  CELL = own[n / 2];
}

half forever(half x) { return x > 0 ? forever(x - 1) * forever(x - 2) : x; }
// CHECK: remark: {{.*}} kernel recursive is not vectorized: it is too large
kernel void recursive(global half *p) { CELL = forever(CELL); }

// CHECK: remark: {{.*}} kernel plain is not vectorized: the program is not optimized
__attribute__((optnone)) kernel void plain(global half *p) { CELL *= 2; }
