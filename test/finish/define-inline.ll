; RUN: %{finish} --passes=hb-define-inline %s | FileCheck %s

; CHECK: define internal i32 @twice(
define available_externally i32 @twice(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}
