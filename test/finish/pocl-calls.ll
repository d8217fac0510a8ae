; RUN: %{finish} --passes=hb-pocl-calls %s | FileCheck %s
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; CHECK-LABEL: define spir_kernel void @short(
; CHECK: call i8 @_Z7_cl_absc(i8 signext %c)
; CHECK: call i32 @_Z7_cl_clzDv4_h(i32 %
; CHECK: call double @_Z8_cl_cbrtDv2_f(double %
; CHECK: call i64 @_Z13get_global_idj(i32 0)
define void @short(i8 %c, <4 x i8> %bytes, <2 x float> %pair) !kernel_arg_addr_space !{i32 0, i32 0, i32 0} {
  %1 = call i8 @_Z3absc(i8 %c)
  %2 = call <4 x i8> @_Z3clzDv4_h(<4 x i8> %bytes)
  %3 = call <2 x float> @_Z4cbrtDv2_f(<2 x float> %pair)
  %4 = call i64 @_Z13get_global_idj(i32 0)
  ret void
}

; A vector goes through memory if the processor has no register for it.
; CHECK-LABEL: @wide(
; CHECK: call <8 x float> @_Z8_cl_cbrtDv8_f(<8 x float> %eight)
; CHECK: call <16 x float> @_Z8_cl_cbrtDv16_f(ptr byval(<16 x float>) align 64 %
define void @wide(<8 x float> %eight, <16 x float> %sixteen) "target-features"="+avx" {
  %1 = call <8 x float> @_Z4cbrtDv8_f(<8 x float> %eight)
  %2 = call <16 x float> @_Z4cbrtDv16_f(<16 x float> %sixteen)
  ret void
}

; CHECK-LABEL: @generic(
; CHECK: call float @_Z8_cl_modffPU9CLprivatef(float %x, ptr %p)
; CHECK: call i32 @_Z20_cl_atomic_fetch_addPU8CLglobalVU7_Atomicii(ptr %p, i32 1)
; CHECK: [[PROMOTED:%.*]] = fpext float %x to double
; CHECK: @printf(ptr %p, double [[PROMOTED]])
define void @generic(float %x, ptr %p) {
  %1 = call float @_Z4modffPU9CLgenericf(float %x, ptr %p)
  %global = call ptr @__to_global(ptr %p)
  %2 = call i32 @_Z16atomic_fetch_addPU9CLgenericVU7_Atomicii(ptr %global, i32 1)
  %3 = call i32 (ptr, ...) @printf(ptr %p, float %x)
  ret void
}

; CHECK-LABEL: @wait(
; CHECK-NEXT: ret void
define void @wait(ptr %event) {
  call void @_Z17wait_group_eventsiPU9CLgeneric9ocl_event(i32 1, ptr %event)
  ret void
}

declare void @_Z17wait_group_eventsiPU9CLgeneric9ocl_event(i32, ptr)
declare i8 @_Z3absc(i8)
declare <4 x i8> @_Z3clzDv4_h(<4 x i8>)
declare <2 x float> @_Z4cbrtDv2_f(<2 x float>)
declare <8 x float> @_Z4cbrtDv8_f(<8 x float>)
declare <16 x float> @_Z4cbrtDv16_f(<16 x float>)
declare i64 @_Z13get_global_idj(i32)
declare float @_Z4modffPU9CLgenericf(float, ptr)
declare i32 @_Z16atomic_fetch_addPU9CLgenericVU7_Atomicii(ptr, i32)
declare ptr @__to_global(ptr)
declare i32 @printf(ptr, ...)
