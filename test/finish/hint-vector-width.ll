; RUN: %{finish} --passes='function(hb-hint-vector-width)' %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @loops(
; CHECK: label %sum, !llvm.loop
; CHECK: label %done{{$}}
; CHECK: !"llvm.loop.vectorize.width", i32 16
define half @loops(ptr %p, i64 %n) "target-cpu"="x86-64-v3" {
entry:
  br label %square
square:
  %i = phi i64 [ 0, %entry ], [ %i.next, %square ]
  %cell = getelementptr half, ptr %p, i64 %i
  %x = load half, ptr %cell
  %y = fmul half %x, %x
  store half %y, ptr %cell
  %i.next = add i64 %i, 1
  %more = icmp ult i64 %i.next, %n
  br i1 %more, label %square, label %sum
sum:
  %total = phi half [ 1.0, %square ], [ %next, %sum ]
  %next = fadd half %total, %y
  %small = fcmp olt half %next, 100.0
  br i1 %small, label %sum, label %done
done:
  ret half %next
}
