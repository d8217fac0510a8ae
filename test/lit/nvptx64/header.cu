// CUDA code reaches the same bitcode through the C header, with no toolkit.
//
// RUN: %{clang} --cuda-device-only --cuda-gpu-arch=sm_80 --cuda-feature=+ptx70 -nocudainc -nocudalib \
// RUN:   -Wno-unknown-cuda-version -Wno-linker-warnings %{link} -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not='{{\.extern| call[ .]|__hb_}}'

#include <half-builtins/half-builtins.h>

// CHECK-LABEL: .entry pairs(
// CHECK: fma.rn.f32
// CHECK: cvt.rn.f16x2.f32
// CHECK: fma.rn.f16x2
extern "C" __attribute__((global)) void pairs(hb_f16x2 *p) {
  p[0] = __hb_fma_f16x2(__hb_sin_f16x2(p[0]), p[1], p[2]);
}

// CHECK-LABEL: .entry pointers(
// CHECK: st.global.{{v2.[bu]32|b64}}
extern "C" __attribute__((global)) void pointers(hb_f16x2 *p, hb_i32x2 *exponent) {
  *p = __hb_frexp_f16x2(*p, exponent);
}

// In CUDA, earlier releases of clang allow _Float16 only in vectors.
#if __clang_major__ >= 19
extern "C" __attribute__((global)) void scalars(hb_f16 *p) { *p = __hb_exp_f16(*p); }
#endif
