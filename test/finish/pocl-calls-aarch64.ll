; REQUIRES: AArch64-back-end
; RUN: %{finish} --passes=hb-pocl-calls %s | FileCheck %s
; Each call is as clang writes it for that builtin.
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; CHECK-LABEL: @short(
; CHECK: call i8 @_Z7_cl_absc(i8 %c)
; CHECK: call <2 x i8> @_Z7_cl_clzDv2_h(i32 %
; CHECK: call <3 x i16> @_Z7_cl_clzDv3_t(<2 x i32> %
; CHECK: call <2 x float> @_Z8_cl_cbrtDv2_f(<2 x float> %pair)
; CHECK: call <3 x float> @_Z8_cl_cbrtDv3_f(<4 x i32> %
define void @short(i8 %c, <2 x i8> %bytes, <3 x i16> %words, <2 x float> %pair, <3 x float> %three) {
  %1 = call i8 @_Z3absc(i8 %c)
  %2 = call <2 x i8> @_Z3clzDv2_h(<2 x i8> %bytes)
  %3 = call <3 x i16> @_Z3clzDv3_t(<3 x i16> %words)
  %4 = call <2 x float> @_Z4cbrtDv2_f(<2 x float> %pair)
  %5 = call <3 x float> @_Z4cbrtDv3_f(<3 x float> %three)
  ret void
}

; CHECK-LABEL: @wide(
; CHECK: store <8 x float> %eight, ptr [[COPY:%[0-9]+]]
; CHECK: call void @_Z8_cl_cbrtDv8_f(ptr sret(<8 x float>) [[RESULT:%[0-9]+]], ptr [[COPY]])
; CHECK: load <8 x float>, ptr [[RESULT]]
define <8 x float> @wide(<8 x float> %eight) {
  %1 = call <8 x float> @_Z4cbrtDv8_f(<8 x float> %eight)
  ret <8 x float> %1
}

; It writes its result, so it must not be said to leave memory alone.
; CHECK: declare void @_Z8_cl_cbrtDv8_f({{.*}}) [[EFFECTS:#[0-9]+]]
; CHECK: attributes [[EFFECTS]] = { convergent nounwind }

declare i8 @_Z3absc(i8)
declare <2 x i8> @_Z3clzDv2_h(<2 x i8>)
declare <3 x i16> @_Z3clzDv3_t(<3 x i16>)
declare <2 x float> @_Z4cbrtDv2_f(<2 x float>)
declare <3 x float> @_Z4cbrtDv3_f(<3 x float>)
declare <8 x float> @_Z4cbrtDv8_f(<8 x float>)
