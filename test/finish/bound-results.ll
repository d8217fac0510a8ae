; The intrinsics that no one builtin stands for, folded through the library.
; REQUIRES: x86_64-v3
; RUN: %{finish} --library=%{library}/x86_64-v3.bc %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @maximum_of_nan(
; CHECK-NEXT: ret half {{0xH7E00|\+qnan}}
define half @maximum_of_nan() #0 {
  %r = call half @llvm.maximum.f16(half 1.0, half 0xH7E00)
  ret half %r
}

; CHECK-LABEL: @minimum_of_zeros(
; CHECK-NEXT: ret half {{0xH8000|-0.000000e\+00}}
define half @minimum_of_zeros() #0 {
  %r = call half @llvm.minimum.f16(half 0.0, half -0.0)
  ret half %r
}

; CHECK-LABEL: @least_of_zeros(
; CHECK-NEXT: ret half {{0xH8000|-0.000000e\+00}}
define half @least_of_zeros() #0 {
  %r = call half @llvm.vector.reduce.fmin.v2f16(<2 x half> <half 0.0, half -0.0>)
  ret half %r
}

; CHECK-LABEL: @greatest_of_five(
; CHECK-NEXT: ret half {{0xH0000|0.000000e\+00}}
define half @greatest_of_five() #0 {
  %r = call half @llvm.vector.reduce.fmax.v5f16(<5 x half> <half -0.0, half 0xH7E00, half -1.0, half -0.0, half 0.0>)
  ret half %r
}

; CHECK-LABEL: @lround_of_tie(
; CHECK-NEXT: ret i64 3
define i64 @lround_of_tie() #0 {
  %r = call i64 @llvm.lround.i64.f16(half 2.5)
  ret i64 %r
}

; CHECK-LABEL: @llrint_of_tie(
; CHECK-NEXT: ret i64 2
define i64 @llrint_of_tie() #0 {
  %r = call i64 @llvm.llrint.i64.f16(half 2.5)
  ret i64 %r
}

; CHECK-LABEL: @upward(
; CHECK-NEXT: ret half {{0xH3C01|1.000980e\+00}}
define half @upward() #0 {
  %r = call half @llvm.fptrunc.round.f16.f64(double 1.000001, metadata !"round.upward")
  ret half %r
}

declare half @llvm.maximum.f16(half, half)
declare half @llvm.minimum.f16(half, half)
declare half @llvm.vector.reduce.fmin.v2f16(<2 x half>)
declare half @llvm.vector.reduce.fmax.v5f16(<5 x half>)
declare i64 @llvm.lround.i64.f16(half)
declare i64 @llvm.llrint.i64.f16(half)
declare half @llvm.fptrunc.round.f16.f64(double, metadata)

attributes #0 = { "target-cpu"="x86-64-v3" }
