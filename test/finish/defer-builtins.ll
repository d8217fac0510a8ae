; The library shows which builtins are to wait.
; REQUIRES: x86_64-v3
; RUN: %{finish} --only-bind --library=%{library}/x86_64-v3.bc %s \
; RUN:   | %{finish} --passes='function(hb-offer-vector-forms)' - \
; RUN:   | FileCheck %s --implicit-check-not='{{deferred.(ld)?exp}}'
; RUN: %if x86_64 %{ %{finish} --only-bind --library=%{library}/x86_64.bc %s | not grep deferred %}
; RUN: %{finish} --passes='hb-defer-all-builtins,function(hb-offer-vector-forms)' %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,ALL
target triple = "x86_64-unknown-linux-gnu"

; CHECK: call half @hb.deferred.pow.1(half %x, half %x) [[OFFER:#[0-9]+]]
; CHECK: call <8 x half> @hb.deferred.erfc.8(<8 x half> %v){{$}}
; ALL: call half @hb.deferred.exp.1(
; The ABI passes a half4 as a double.
; CHECK: [[FOUR:%.*]] = bitcast double %d to <4 x half>
; CHECK: call <4 x half> @hb.deferred.erfc.4(<4 x half> [[FOUR]])
; A scalar operand is spread over the lanes.
; ALL: call <8 x half> @hb.deferred.ldexp.8(<8 x half> %v, <8 x i32>
; CHECK: call half @hb.deferred.fma.1(
; This pow is not the library's.
; CHECK: call half @_Z3powDhf(
define void @f(half %x, <8 x half> %v, double %d, i32 %n) {
  call half @_Z3powDhDh(half %x, half %x)
  call <8 x half> @_Z4erfcDv8_Dh(<8 x half> %v)
  call half @_Z3expDh(half %x)
  call double @_Z4erfcDv4_Dh(double %d)
  call <8 x half> @_Z5ldexpDv8_Dhi(<8 x half> %v, i32 %n)
  call half @_Z3fmaDhDhDh(half %x, half %x, half %x)
  call half @_Z3powDhf(half %x, float 1.0)
  ret void
}

; CHECK: declare <16 x half> @hb.deferred.pow.16(<16 x half>, <16 x half>)
; CHECK: [[OFFER]] = {{.*}}_ZGV_LLVM_N16vv_hb.deferred.pow.1(hb.deferred.pow.16)
declare half @_Z3powDhDh(half, half)
declare <8 x half> @_Z4erfcDv8_Dh(<8 x half>)
declare half @_Z3expDh(half)
declare double @_Z4erfcDv4_Dh(double)
declare <8 x half> @_Z5ldexpDv8_Dhi(<8 x half>, i32)
declare half @_Z3fmaDhDhDh(half, half, half)
declare half @_Z3powDhf(half, float)
