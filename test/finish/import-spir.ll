; REQUIRES: AMDGPU-back-end, NVPTX-back-end
; RUN: echo 'void model(void) {}' > %t.c
; RUN: clang --target=nvptx64 -march=sm_80 -c -emit-llvm %t.c -o %t.nvptx.bc
; RUN: %{finish} --passes=verify --last-is-model %s %t.nvptx.bc | FileCheck %s --check-prefix=NVPTX
; RUN: clang --target=amdgcn-amd-amdhsa -nogpulib -c -emit-llvm %t.c -o %t.amdgcn.bc
; RUN: %{finish} --passes=verify --last-is-model %s %t.amdgcn.bc | FileCheck %s --check-prefix=AMDGCN
target triple = "spir64-unknown-unknown"

; NVPTX: @table = addrspace(4) constant
@table = addrspace(2) constant half 1.0

; NVPTX: define ptx_kernel void @k(ptr byval({ ptr }) %0)
; NVPTX-NOT: addrspacecast
; NVPTX: call half @_Z4modfDhPDh(half %x, ptr %own)
; NVPTX: call half @_Z3maxDhDh(
; NVPTX: "target-cpu"="sm_80"
; AMDGCN: define amdgpu_kernel void @k({ ptr } %{{.*}})
; AMDGCN: %own = alloca half, align 2, addrspace(5)
; AMDGCN: call half @_Z4modfDhPU3AS0Dh(half %x, ptr %any)
define spir_kernel void @k(ptr byval({ ptr addrspace(4) }) %s) {
  %own = alloca half
  %any = addrspacecast ptr %own to ptr addrspace(4)
  %x = load half, ptr addrspace(2) @table
  %y = call spir_func half @_Z4modfDhPU3AS4Dh(half %x, ptr addrspace(4) %any)
  %z = call spir_func half @_Z11fmax_commonDhDh(half %x, half %y)
  ret void
}

declare spir_func half @_Z4modfDhPU3AS4Dh(half, ptr addrspace(4))
declare spir_func half @_Z11fmax_commonDhDh(half, half)
