; RUN: %{finish} --passes=hb-legalize-spirv %s \
; RUN:   | FileCheck %s --implicit-check-not=freeze --implicit-check-not=dead:
target triple = "spirv64-unknown-unknown"

; CHECK: entry:
; CHECK-NEXT: %slot = alloca half
; CHECK: loop:
; CHECK: %sum = fadd half %x, %x
; CHECK-NEXT: br i1 %again, label %loop, label %exit{{$}}
; CHECK: exit:
; CHECK: !opencl.used.extensions
; CHECK: !"cl_khr_fp16"
define half @f(half %x, i1 %again) {
entry:
  br label %loop
exit:
  ret half %sum
dead:
  br label %exit
loop:
  %slot = alloca half
  %frozen = freeze half %x
  %fenced = call half @llvm.arithmetic.fence.f16(half %frozen)
  %sum = fadd half %fenced, %x
  br i1 %again, label %loop, label %exit, !llvm.loop !0
}

declare half @llvm.arithmetic.fence.f16(half)
!0 = distinct !{!0}
