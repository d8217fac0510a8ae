; RUN: %{finish} --passes='function(hb-expand-fma,instsimplify)' %s | FileCheck %s
; On constants, the expansion folds to its result.

; Each product is a tie between floats, which an addend of 2^-80 breaks. A sum
; in double would lose that addend, and round to the even neighbour.
; CHECK-LABEL: @up(
; CHECK: ret float {{0x3FF0020020000000|f0x3F801001}}
define float @up() {
  %r = call float @llvm.fma.f32(float 0x3FF0010000000000, float 0x3FF0010000000000, float 0x3AF0000000000000)
  ret float %r
}
; CHECK-LABEL: @down(
; CHECK: ret float {{0x3FF0040020000000|f0x3F802001}}
define float @down() {
  %r = call float @llvm.fma.f32(float 0x3FF0010000000000, float 0x3FF0030000000000, float 0xBAF0000000000000)
  ret float %r
}
; CHECK-LABEL: @negative(
; CHECK: ret float {{0xBFF0040020000000|f0xBF802001}}
define float @negative() {
  %r = call float @llvm.fma.f32(float 0xBFF0010000000000, float 0x3FF0030000000000, float 0x3AF0000000000000)
  ret float %r
}
; CHECK-LABEL: @tie(
; CHECK: ret float {{0x3FF0020000000000|f0x3F801000}}
define float @tie() {
  %r = call float @llvm.fma.f32(float 0x3FF0010000000000, float 0x3FF0010000000000, float 0.0)
  ret float %r
}
; CHECK-LABEL: @infinite(
; CHECK: ret float {{0xFFF0000000000000|-inf}}
define float @infinite() {
  %r = call float @llvm.fma.f32(float 0x7FF0000000000000, float -2.0, float 1.0)
  ret float %r
}

; CHECK-LABEL: @variable(
; CHECK-NOT: call
; CHECK: fptrunc <2 x double>
define <2 x float> @variable(<2 x float> %x) {
  %r = call <2 x float> @llvm.fma.v2f32(<2 x float> %x, <2 x float> %x, <2 x float> %x)
  ret <2 x float> %r
}

declare float @llvm.fma.f32(float, float, float)
declare <2 x float> @llvm.fma.v2f32(<2 x float>, <2 x float>, <2 x float>)
