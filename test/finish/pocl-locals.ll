; RUN: echo 'void model(void) {}' > %t.c
; RUN: clang --target=x86_64-pc-linux-gnu -c -emit-llvm %t.c -o %t.bc
; RUN: %{finish} --passes=hb-pocl-locals --last-is-model %s %t.bc \
; RUN:   | FileCheck %s --implicit-check-not=@helper --implicit-check-not=@row
target triple = "spir64-unknown-unknown"

; PoCL would take the first for a local variable of the kernel a.
; CHECK: @a_count = internal global i32 0
; CHECK: @a.row = internal global [8 x half] undef, align 16
; CHECK: @b.row = internal global [8 x half] undef, align 16
@a.count = internal addrspace(1) global i32 0
@row = internal addrspace(3) global [8 x half] undef, align 16

define spir_func void @helper() noinline optnone {
  store half 1.0, ptr addrspace(3) getelementptr ([8 x half], ptr addrspace(3) @row, i64 0, i64 3)
  ret void
}

; CHECK-LABEL: @a(
; CHECK: store half {{.*}} @a.row
define spir_kernel void @a() !kernel_arg_addr_space !{} {
  store i32 1, ptr addrspace(1) @a.count
  call spir_func void @helper()
  ret void
}

; CHECK-LABEL: @b(
; CHECK: store half {{.*}} @b.row
define spir_kernel void @b() !kernel_arg_addr_space !{} {
  call spir_func void @helper() noinline
  ret void
}
