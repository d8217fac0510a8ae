; REQUIRES: NVPTX-back-end
; RUN: %{finish} --passes=hb-prepare-nvptx %s | FileCheck %s
target triple = "nvptx64-nvidia-nvcl"

; CHECK: fmul float %f, {{0x3FF7154760000000|f0x3FB8AA3B}}
; CHECK-NEXT: asm "ex2.approx.f32
; CHECK-COUNT-2: asm "sin.approx.f32
; CHECK: !{ptr @k, !"reqntidx", i32 8}
define void @k(half %x, float %f, <2 x float> %v)
    !kernel_arg_addr_space !0 !reqd_work_group_size !1 {
  %a = fadd half %x, %x
  %b = call float @llvm.exp.f32(float %f)
  %c = call <2 x float> @llvm.sin.v2f32(<2 x float> %v)
  ret void
}

declare float @llvm.exp.f32(float)
declare <2 x float> @llvm.sin.v2f32(<2 x float>)
!0 = !{i32 0, i32 0, i32 0}
!1 = !{i32 8, i32 1, i32 1}
