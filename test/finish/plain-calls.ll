; RUN: %{finish} --passes=hb-plain-calls %s | FileCheck %s --implicit-check-not=spir_

; CHECK: define void @k(
; CHECK: call void @f()
define spir_kernel void @k() {
  call spir_func void @f()
  ret void
}

declare spir_func void @f()
