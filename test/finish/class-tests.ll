; RUN: %{finish} --passes=hb-prepare-spirv-back-end %s | FileCheck %s --implicit-check-not=fpclass
target triple = "spirv64-unknown-unknown"

; Subnormal or normal, of either sign: from 0x0001 and from 0x8001, up to infinity.
; CHECK-LABEL: @ordinary(
; CHECK: [[BITS:%.*]] = bitcast <2 x half> %x to <2 x i16>
; CHECK-NEXT: [[A:%.*]] = sub <2 x i16> [[BITS]], {{.*}}i16 1{{[)>]}}
; CHECK-NEXT: [[PLUS:%.*]] = icmp ult <2 x i16> [[A]], {{.*}}i16 31743
; CHECK-NEXT: [[B:%.*]] = sub <2 x i16> [[BITS]], {{.*}}i16 -32767
; CHECK-NEXT: [[MINUS:%.*]] = icmp ult <2 x i16> [[B]], {{.*}}i16 31743
; CHECK-NEXT: or <2 x i1> [[PLUS]], [[MINUS]]
define <2 x i1> @ordinary(<2 x half> %x) {
  %is = call <2 x i1> @llvm.is.fpclass.v2f16(<2 x half> %x, i32 408)
  ret <2 x i1> %is
}

; A quiet NaN or +0: 0x0000 alone, and 0x0200 patterns from each of 0x7e00 and 0xfe00.
; CHECK-LABEL: @apart(
; CHECK: icmp ult i16 {{.*}}, 1{{$}}
; CHECK-NEXT: sub i16 {{.*}}, 32256
; CHECK-NEXT: icmp ult i16 {{.*}}, 512
; CHECK: sub i16 {{.*}}, -512
; CHECK-NEXT: icmp ult i16 {{.*}}, 512
define i1 @apart(half %x) {
  %is = call i1 @llvm.is.fpclass.f16(half %x, i32 66)
  ret i1 %is
}

; CHECK-LABEL: @none(
; CHECK: ret i1 false
define i1 @none(half %x) {
  %is = call i1 @llvm.is.fpclass.f16(half %x, i32 0)
  ret i1 %is
}

declare <2 x i1> @llvm.is.fpclass.v2f16(<2 x half>, i32)
declare i1 @llvm.is.fpclass.f16(half, i32)
