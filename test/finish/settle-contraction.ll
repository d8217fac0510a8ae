; RUN: %{finish} --passes='function(hb-settle-contraction)' %s | FileCheck %s
target triple = "aarch64-unknown-linux-gnu"

; CHECK-LABEL: @twice(
; CHECK-NEXT: fmul half
; CHECK-NEXT: fadd half
; CHECK-NEXT: @llvm.fmuladd.f32
define half @twice(half %x, float %f) {
  %r = call half @llvm.fmuladd.f16(half %x, half %x, half %x)
  %s = call float @llvm.fmuladd.f32(float %f, float %f, float %f)
  ret half %r
}

; CHECK-LABEL: @once(
; CHECK-NEXT: @llvm.fma.f16
define half @once(half %x) "target-features"="+fullfp16" {
  %r = call half @llvm.fmuladd.f16(half %x, half %x, half %x)
  ret half %r
}

declare half @llvm.fmuladd.f16(half, half, half)
declare float @llvm.fmuladd.f32(float, float, float)
