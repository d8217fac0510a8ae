; RUN: %{finish} --passes=hb-from-pocl-names,hb-to-pocl-names %s | FileCheck %s

; CHECK: declare half @_Z3sinDh(
declare half @_Z7_cl_sinDh(half)
; CHECK: declare half @_Z3nant(
declare half @_Z7_cl_nant(i16)
; CHECK: declare half @_Z11atomic_loadPU8CLglobalVU7_AtomicDh(
declare half @_Z15_cl_atomic_loadPU8CLglobalV16__hb_atomic_half(ptr)

; These stay the driver's.
; CHECK: declare float @_Z7_cl_sinf(
declare float @_Z7_cl_sinf(float)
; CHECK: declare float @_Z12_cl_half_expf(
declare float @_Z12_cl_half_expf(float)

; CHECK: call void @_Z12_cl_prefetchPU8CLglobalKtm(
; CHECK: call float @_Z21work_group_reduce_addf(
; CHECK: call float @_Z20sub_group_reduce_addf(
define void @forwarder(ptr %p) "hb-builtin" {
  call void @_Z8prefetchPU8CLglobalKtm(ptr %p, i64 1)
  %r = call float @_Z21work_group_reduce_addf(float 1.0)
  %s = call float @_Z20sub_group_reduce_addf(float 1.0)
  ret void
}
declare void @_Z8prefetchPU8CLglobalKtm(ptr, i64)
declare float @_Z21work_group_reduce_addf(float)
declare float @_Z20sub_group_reduce_addf(float)
