; Earlier releases have no target types.
; UNSUPPORTED: llvm=15
; RUN: %{finish} --passes=hb-pointer-handles %s | FileCheck %s --implicit-check-not=spirv.

; CHECK: define void @k(ptr addrspace(1) %image, ptr addrspace(2) %sampler)
; CHECK: alloca [2 x ptr]
; CHECK: call ptr @copy(ptr addrspace(1) %image, ptr null)
define void @k(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler) {
  %events = alloca [2 x target("spirv.Event")]
  %e = call target("spirv.Event") @copy(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Event") zeroinitializer)
  store target("spirv.Event") %e, ptr %events
  ret void
}

declare target("spirv.Event") @copy(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Event"))
