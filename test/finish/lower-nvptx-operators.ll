; A class of halves is found from the bits, since a comparison would flush.
;
; REQUIRES: NVPTX-back-end
; RUN: opt %s | %{finish} --passes='function(hb-lower-nvptx-operators)' - -o %t.ll
; RUN: not grep 'call.*is.fpclass' %t.ll && opt -S -O2 %t.ll | FileCheck %s
target triple = "nvptx64"

; Signalling NaN, -infinity, negative subnormal, +0, positive normal.
; CHECK: ret <10 x i1> <i1 true, i1 false, i1 true, i1 false, i1 true, i1 false, i1 true, i1 false, i1 true, i1 false>
define <10 x i1> @alternate() "denormal-fp-math-f32"="preserve-sign" {
  %r = call <10 x i1> @llvm.is.fpclass.v10f16(<10 x half> <
    half 0xHFDFF, half 0xH7E00, half 0xHFC00, half 0xH8400, half 0xH83FF,
    half 0xH8000, half 0xH0000, half 0xH0001, half 0xH7BFF, half 0xH7C00>, i32 341)
  ret <10 x i1> %r
}

declare <10 x i1> @llvm.is.fpclass.v10f16(<10 x half>, i32)
