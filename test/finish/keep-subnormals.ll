; REQUIRES: AMDGPU-back-end, NVPTX-back-end
; LLVM 23 has another attribute, and converts these only when it reads bitcode.
; RUN: opt %s | %{finish} --passes=hb-keep-subnormals - \
; RUN:   | FileCheck %s --check-prefix=AMDGCN
; RUN: sed 's/amdgcn-amd-amdhsa/nvptx64/; s/math-f32"="/math"="/' %s \
; RUN:   | opt | %{finish} --passes=hb-keep-subnormals - \
; RUN:   | FileCheck %s --check-prefix=NVPTX --implicit-check-not='"denormal'
target triple = "amdgcn-amd-amdhsa"

; AMDGCN: "target-features"="+dpp,-mad-mix-insts"
; NVPTX: {{"denormal-fp-math-f32"="preserve-sign"|denormal_fpenv\(float: preservesign\)}} "target-features"="+dpp"
define half @f(half %x) "denormal-fp-math-f32"="preserve-sign" "target-features"="+dpp" {
  ret half %x
}
