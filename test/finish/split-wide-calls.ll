; RUN: %{finish} --passes=hb-split-wide-calls %s | FileCheck %s
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @wide(
; CHECK-COUNT-4: call spir_func <4 x double> @_Z15convert_double4Dv4_f(
; CHECK: call spir_func <8 x float> @_Z5frexpDv8_fPDv8_i(<8 x float> %{{.*}}, ptr
; CHECK: add i64 %{{.*}}, 32
; CHECK: call spir_func <8 x float> @_Z5frexpDv8_fPDv8_i(
; CHECK: call spir_func <16 x float> @_Z7shuffleDv16_fDv16_j(
define void @wide(<16 x float> %x, <16 x i32> %mask, ptr %p) {
  %a = call spir_func <16 x double> @_Z16convert_double16Dv16_f(<16 x float> %x)
  %b = call spir_func <16 x float> @_Z5frexpDv16_fPDv16_i(<16 x float> %x, ptr %p)
  %c = call spir_func <16 x float> @_Z7shuffleDv16_fDv16_j(<16 x float> %x, <16 x i32> %mask)
  ret void
}

declare spir_func <16 x double> @_Z16convert_double16Dv16_f(<16 x float>)
declare spir_func <16 x float> @_Z5frexpDv16_fPDv16_i(<16 x float>, ptr)
declare spir_func <16 x float> @_Z7shuffleDv16_fDv16_j(<16 x float>, <16 x i32>)
