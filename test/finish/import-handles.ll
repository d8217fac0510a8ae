; Earlier releases have no target types.
; UNSUPPORTED: llvm=15
; RUN: echo 'void model(void) {}' > %t.c
; RUN: clang --target=x86_64-pc-linux-gnu -c -emit-llvm %t.c -o %t.bc
; RUN: %{finish} --passes=verify --last-is-model %s %t.bc | FileCheck %s --implicit-check-not=spirv.
target triple = "spir64-unknown-unknown"

; CHECK: define void @k(ptr %0, ptr %1)
; CHECK: alloca [2 x ptr]
; CHECK: call ptr @copy(ptr %0, ptr null)
define void @k(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler) {
  %events = alloca [2 x target("spirv.Event")]
  %e = call target("spirv.Event") @copy(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Event") zeroinitializer)
  store target("spirv.Event") %e, ptr %events
  ret void
}

declare target("spirv.Event") @copy(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Event"))
