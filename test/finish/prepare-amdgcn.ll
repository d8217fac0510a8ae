; REQUIRES: AMDGPU-back-end
; RUN: %{finish} --passes=hb-prepare-amdgcn %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK: ret i32 500
define i32 @f(half %x) {
  %wide = fpext half %x to float
  %version = call i32 @__hb_code_object_version()
  ret i32 %version
}

declare i32 @__hb_code_object_version()
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
