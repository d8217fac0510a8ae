; RUN: %{finish} --passes=hb-prepare-spirv-back-end %s | FileCheck %s
target triple = "spirv64-unknown-unknown"

@tile = internal addrspace(3) global [4 x <16 x half>] undef

; CHECK: [[TILE:%.*]] = getelementptr inbounds [4 x <16 x half>], ptr addrspace(3) @tile, i32 0, i32 0
; CHECK: [[N:%.*]] = call spir_func i32 @_Z18__spirv_AtomicLoadPU3AS1VU7_Atomicjii(ptr addrspace(1) %p, i32 1, i32 784)
; CHECK: store i32 [[N]], ptr addrspace(3) [[TILE]]
; CHECK: [[ANY:%.*]] = addrspacecast ptr %event to ptr addrspace(4)
; CHECK: @_Z17wait_group_eventsiPU3AS49ocl_event(i32 1, ptr addrspace(4) [[ANY]])
define spir_func void @f(ptr addrspace(1) %p, ptr %event) {
  %n = call spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomicj12memory_order12memory_scope(ptr addrspace(1) %p, i32 5, i32 2)
  store i32 %n, ptr addrspace(3) @tile
  call spir_func void @_Z17wait_group_eventsiP9ocl_event(i32 1, ptr %event)
  ret void
}

declare spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomicj12memory_order12memory_scope(ptr addrspace(1), i32, i32)
declare spir_func void @_Z17wait_group_eventsiP9ocl_event(i32, ptr)
