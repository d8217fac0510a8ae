; RUN: %{finish} --passes='hb-defer-builtins,function(hb-offer-vector-forms)' %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

; CHECK: call half @hb.deferred._Z3powDhDh(half %x, half %x) [[OFFER:#[0-9]+]]
; CHECK: call <8 x half> @hb.deferred._Z4erfcDv8_Dh(<8 x half> %v){{$}}
; CHECK: call half @_Z3expDh(
; The ABI passes a half4 as a double, and this pow is not the library's.
; CHECK: call double @_Z4erfcDv4_Dh(
; CHECK: call half @_Z3powDhf(
define void @f(half %x, <8 x half> %v) {
  call half @_Z3powDhDh(half %x, half %x)
  call <8 x half> @_Z4erfcDv8_Dh(<8 x half> %v)
  call half @_Z3expDh(half %x)
  call double @_Z4erfcDv4_Dh(double 0.0)
  call half @_Z3powDhf(half %x, float 1.0)
  ret void
}

; CHECK: declare <16 x half> @hb.deferred._Z3powDhDh.16(<16 x half>, <16 x half>)
; CHECK: [[OFFER]] = {{.*}}_ZGV_LLVM_N16vv_hb.deferred._Z3powDhDh(hb.deferred._Z3powDhDh.16)
declare half @_Z3powDhDh(half, half)
declare <8 x half> @_Z4erfcDv8_Dh(<8 x half>)
declare half @_Z3expDh(half)
declare double @_Z4erfcDv4_Dh(double)
declare half @_Z3powDhf(half, float)
