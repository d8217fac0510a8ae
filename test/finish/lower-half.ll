; RUN: %{finish} --passes='function(hb-lower-half,instcombine)' %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

; Each operator rounds, and InstCombine does not undo the work.
; CHECK-LABEL: @arithmetic(
; CHECK: fmul <8 x float>
; CHECK: fptrunc <8 x float> {{.*}} to <8 x half>
; CHECK: fadd <8 x float>
; CHECK: fptrunc <8 x float> {{.*}} to <8 x half>
define <8 x half> @arithmetic(<8 x half> %x, <8 x half> %y) #0 {
  %a = fmul <8 x half> %x, %y
  %b = fadd <8 x half> %a, %y
  ret <8 x half> %b
}

; Nothing is rounded that is a half already.
; CHECK-LABEL: @exact(
; CHECK: call <8 x float> @llvm.floor
; CHECK-NOT: fptrunc
; CHECK: fmul <8 x float>
define <8 x half> @exact(<8 x half> %x) #0 {
  %a = call <8 x half> @llvm.floor.v8f16(<8 x half> %x)
  %b = fmul <8 x half> %a, %x
  ret <8 x half> %b
}
declare <8 x half> @llvm.floor.v8f16(<8 x half>)

; CHECK-LABEL: @choice(
; CHECK-DAG: fcmp olt <8 x float>
; CHECK-DAG: xor <8 x i16>
; CHECK: select <8 x i1> %{{.*}}, <8 x i16>
define <8 x half> @choice(<8 x half> %x, <8 x half> %y) #0 {
  %less = fcmp olt <8 x half> %x, %y
  %minus = fneg <8 x half> %x
  %r = select <8 x i1> %less, <8 x half> %minus, <8 x half> %y
  ret <8 x half> %r
}

; A scalar has no fence, which would stop a vectorizer.
; CHECK-LABEL: @scalar(
; CHECK-NOT: fence
; CHECK: fdiv float
define half @scalar(half %x, half %y) #0 {
  %r = fdiv half %x, %y
  ret half %r
}

; CHECK-LABEL: @native(
; CHECK-NEXT: fadd <8 x half>
define <8 x half> @native(<8 x half> %x, <8 x half> %y) #1 {
  %r = fadd <8 x half> %x, %y
  ret <8 x half> %r
}

attributes #0 = { "target-cpu"="haswell" }
attributes #1 = { "target-cpu"="sapphirerapids" }
