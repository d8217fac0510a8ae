; RUN: %{finish} --passes=hb-split-printf %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

; CHECK: @format = {{.*}} c"%d %.1f,%.1f\00"
@text = constant [12 x i8] c"%d %.1v2hf\00\00"

; The ABI has made an i32 of the half2.
; CHECK: bitcast i32 %pair to <2 x half>
; CHECK: call i32 (ptr, ...) @printf(ptr @format, i32 7, double %{{.*}}, double %{{.*}})
define void @k(i32 %pair) {
  %n = call i32 (ptr, ...) @printf(ptr @text, i32 7, i32 %pair)
  ret void
}

declare i32 @printf(ptr, ...)
