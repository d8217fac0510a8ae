; The loop changes its own half of the word, and returns what that held.
;
; REQUIRES: NVPTX-back-end
; RUN: %{finish} --passes='function(hb-expand-half-atomics)' %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=atomicrmw < %t.ll
; RUN: half-builtins-finish --passes=verify --retarget=$(clang -dumpmachine) %t.ll -o %t.bc
; RUN: clang -w -march=native %t.bc -o %t && %t
target triple = "nvptx64"

; 2, 1
@pair = global i32 u0x3C004000, align 4

; CHECK: cmpxchg {{.*}} acq_rel acquire, align 4
; CHECK: cmpxchg volatile {{.*}} monotonic monotonic, align 4
define i32 @main() {
  %high = getelementptr half, ptr @pair, i32 1
  %one = atomicrmw fadd ptr %high, half 3.0 acq_rel
  %two = atomicrmw volatile fsub ptr @pair, half %one monotonic
  %word = load i32, ptr @pair
  ; 1, 4
  %stored = icmp ne i32 %word, u0x44003C00
  %returned = fcmp une half %two, 2.0
  %wrong = or i1 %stored, %returned
  %status = zext i1 %wrong to i32
  ret i32 %status
}
