// HIP code reaches the same bitcode through the C header, without ROCm.
//
// RUN: %{clang} --cuda-device-only --offload-arch=gfx90a --no-gpu-bundle-output -nogpuinc -nogpulib %{link} -S %s -o %t
// RUN: not grep -E 's_swappc|__hb_' %t
// RUN: FileCheck %s < %t

#include <half-builtins/half-builtins.h>

// CHECK-LABEL: pairs:
// CHECK: v_pk_fma_f32
// CHECK: v_pk_fma_f16
extern "C" __attribute__((global)) void pairs(hb_f16x2 *p) {
  p[0] = __hb_fma_f16x2(__hb_sin_f16x2(p[0]), p[1], p[2]);
}

// CHECK-LABEL: scalars:
// CHECK-DAG: global_store_dword
// CHECK-DAG: global_store_short
extern "C" __attribute__((global)) void scalars(hb_f16 *p, int *exponent) {
  *p = __hb_frexp_f16(*p, exponent);
}
