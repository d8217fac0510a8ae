; REQUIRES: AMDGPU-back-end
; RUN: %{finish} --passes=verify --retarget=x86_64-unknown-linux-gnu %s \
; RUN:   | FileCheck %s --implicit-check-not=gfx900
target triple = "amdgcn-amd-amdhsa"

; CHECK: target triple = "x86_64-unknown-linux-gnu"
; CHECK: fmul double
; CHECK: fadd double
; CHECK: fptrunc double
define half @f(half %x) "target-cpu"="gfx900" {
  %r = call half @llvm.fma.f16(half %x, half %x, half %x)
  ret half %r
}

declare half @llvm.fma.f16(half, half, half)
