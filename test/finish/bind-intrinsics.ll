; RUN: %{finish} --passes=hb-bind-intrinsics %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @scalars(
; CHECK: %a = call half @_Z3sinDh(half %x)
; CHECK: %b = call half @_Z4fmodDhDh(half %a, half %x)
; CHECK: %c = call half @_Z12convert_halfd(double %d)
; CHECK: %e = call half @_Z4fmaxDhDh(half %b, half %c)
; CHECK: call float @llvm.sin.f32(
define half @scalars(half %x, double %d, float %f) {
  %a = call half @llvm.sin.f16(half %x)
  %b = frem half %a, %x
  %c = fptrunc double %d to half
  %e = call half @llvm.maxnum.f16(half %b, half %c)
  %g = call float @llvm.sin.f32(float %f)
  ret half %e
}

; CHECK-LABEL: @vectors(
; CHECK: call <4 x half> @_Z3powDv4_DhS_(<4 x half> %x, <4 x half> %x)
; CHECK: call <4 x half> @_Z4pownDv4_DhDv4_i(
define <4 x half> @vectors(<4 x half> %x, i32 %n) {
  %a = call <4 x half> @llvm.pow.v4f16(<4 x half> %x, <4 x half> %x)
  %b = call <4 x half> @llvm.powi.v4f16.i32(<4 x half> %a, i32 %n)
  ret <4 x half> %b
}

; OpenCL has no vectors of five.
; CHECK-LABEL: @odd(
; CHECK: call <8 x half> @_Z3expDv8_Dh(
define <5 x half> @odd(<5 x half> %x) {
  %a = call <5 x half> @llvm.exp.v5f16(<5 x half> %x)
  ret <5 x half> %a
}

declare half @llvm.sin.f16(half)
declare float @llvm.sin.f32(float)
declare half @llvm.maxnum.f16(half, half)
declare <4 x half> @llvm.pow.v4f16(<4 x half>, <4 x half>)
declare <4 x half> @llvm.powi.v4f16.i32(<4 x half>, i32)
declare <5 x half> @llvm.exp.v5f16(<5 x half>)
