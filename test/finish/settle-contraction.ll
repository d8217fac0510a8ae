; REQUIRES: AArch64-back-end
; RUN: %{finish} --passes='function(hb-settle-contraction)' %s | FileCheck %s
target triple = "aarch64-unknown-linux-gnu"

; Also where the processor has no half fma. Floats are the driver's business.
; CHECK-LABEL: @once(
; CHECK-NEXT: @llvm.fma.f16
; CHECK-NEXT: @llvm.fmuladd.f32
define half @once(half %x, float %f) {
  %r = call half @llvm.fmuladd.f16(half %x, half %x, half %x)
  %s = call float @llvm.fmuladd.f32(float %f, float %f, float %f)
  ret half %r
}

declare half @llvm.fmuladd.f16(half, half, half)
declare float @llvm.fmuladd.f32(float, float, float)
