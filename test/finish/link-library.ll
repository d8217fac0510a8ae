; REQUIRES: x86_64
; RUN: %{finish} --library=%{library}/x86_64.bc --passes=verify %s \
; RUN:   | FileCheck %s --implicit-check-not=_Z3cos
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: define <16 x half> @user(
; CHECK: call half @_Z3sinDh(
; CHECK: call <16 x half> @_Z3expDv16_Dh.adapter(
define <16 x half> @user(half %x, <16 x half> %v) #0 {
  %a = call half @_Z3sinDh(half %x)
  %b = call <16 x half> @_Z3expDv16_Dh(<16 x half> %v)
  %c = call float @_Z3sinf(float 1.0)
  ret <16 x half> %b
}

declare half @_Z3sinDh(half)
; Baseline x86-64 passes this vector in memory.
declare <16 x half> @_Z3expDv16_Dh(<16 x half>)
declare float @_Z3sinf(float)

; CHECK-DAG: call <16 x half> @_Z3expDv16_Dh(ptr {{.*}}byval
; CHECK-DAG: declare float @_Z3sinf(
; CHECK-DAG: define internal {{.*}}half @_Z3sinDh({{.*}} #[[SIN:[0-9]+]]
; CHECK: attributes #[[SIN]] = {{.*}}"target-cpu"="haswell"
attributes #0 = { "target-cpu"="haswell" }
