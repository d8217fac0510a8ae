; RUN: %{finish} --passes=hb-excess-precision %s | FileCheck %s --check-prefixes=CHECK,STRICT
; RUN: %{finish} --passes=hb-excess-precision --excess-precision %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,ASKED
target triple = "x86_64-unknown-linux-gnu"

; The sum stays a float around the loop, and is rounded for the builtin.
; CHECK-LABEL: @relaxed(
; CHECK: [[SUM:%.*]] = phi float
; CHECK: [[SQUARE:%.*]] = fmul fast float
; CHECK: @llvm.fmuladd.f32(float [[SQUARE]], float %{{.*}}, float [[SUM]])
; CHECK: fptrunc float
; CHECK: call half @_Z3expDh(
define half @relaxed(half %x, i32 %n) "target-cpu"="x86-64-v3" {
entry:
  br label %loop
loop:
  %sum = phi half [ 0.0, %entry ], [ %more, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %square = fmul fast half %x, %x
  %more = call fast half @_Z3madDhDhDh(half %square, half %x, half %sum)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %r = call half @_Z3expDh(half %more)
  ret half %r
}

; CHECK-LABEL: @strict(
; STRICT-NEXT: fmul half
; ASKED: [[PRODUCT:%.*]] = fmul float
; An fma that is called by its name stays exact.
; CHECK: call half @_Z3fmaDhDhDh(
; ASKED: ret float [[PRODUCT]]
define float @strict(half %x, ptr %p) "target-cpu"="x86-64-v3" {
  %square = fmul half %x, %x
  %exact = call half @_Z3fmaDhDhDh(half %square, half %x, half %x)
  store half %exact, ptr %p
  %wide = fpext half %square to float
  ret float %wide
}

; CHECK-LABEL: @with_half_arithmetic(
; STRICT-NEXT: fmul fast half
; ASKED: fmul fast float
define half @with_half_arithmetic(half %x) "target-cpu"="sapphirerapids" {
  %square = fmul fast half %x, %x
  ret half %square
}

declare half @_Z3expDh(half)
declare half @_Z3madDhDhDh(half, half, half)
declare half @_Z3fmaDhDhDh(half, half, half)
