; RUN: %{finish} --passes='hb-vectorize-work-items,function(sroa,instcombine,simplifycfg)' \
; RUN:   %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

declare i64 @_Z13get_global_idj(i32) readnone
declare void @_Z7barrierj(i32)

; The first work-item of a long enough row does the row.
; CHECK-LABEL: define void @square(
; CHECK: icmp ugt i64 %{{.*}}, 15
; CHECK-DAG: call void @hb.row.square(
; CHECK-DAG: call void @hb.group.square(
; CHECK-DAG: fmul half
; CHECK: {{^[}]}}
define void @square(ptr %p) #0 !kernel_arg_addr_space !0 {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %int = trunc i64 %id to i32
  %index = sext i32 %int to i64
  %cell = getelementptr half, ptr %p, i64 %index
  %x = load half, ptr %cell
  %y = fmul half %x, %x
  store half %y, ptr %cell
  ret void
}

; CHECK-LABEL: define void @waits(
; CHECK-NOT: @hb.
define void @waits(ptr %p) #0 !kernel_arg_addr_space !0 {
  %x = load half, ptr %p
  call void @_Z7barrierj(i32 1)
  %y = fmul half %x, %x
  store half %y, ptr %p
  ret void
}

; CHECK-LABEL: define void @in_float(
; CHECK-NOT: @hb.
define void @in_float(ptr %p) #0 !kernel_arg_addr_space !0 {
  %x = load float, ptr %p
  %y = fmul float %x, %x
  store float %y, ptr %p
  ret void
}

; Four vectors at a time, and then one under a mask.
; CHECK-LABEL: define internal void @hb.row.square(
; CHECK-DAG: load <64 x {{half|i16}}>
; CHECK-DAG: fmul <64 x half>
; CHECK-DAG: call <16 x i16> @llvm.masked.load
; CHECK-DAG: fmul <16 x half>
; CHECK-DAG: call void @llvm.masked.store
; CHECK-LABEL: define internal void @hb.group.square(

attributes #0 = { "target-cpu"="x86-64-v4" }
!0 = !{i32 1}
