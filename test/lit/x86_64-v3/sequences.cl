// The sequences that the speed of x86_64-v3 rests on.
//
// With AVX-512 FP16 the instructions are others, which native.cl has.
// UNSUPPORTED: avx512_fp16
// RUN: %{asm} %s | grep -v ARITH_FENCE | FileCheck %s --implicit-check-not='{{call| j[a-z]+ |vpextr|vpinsr|gather|vdiv}}'

#include "apply.h"

// One straight run of F16C and FMA instructions.
// CHECK-LABEL: exponential:
// CHECK: vcvtph2ps {{.*}}, %ymm
// CHECK-NOT: vcvt
// CHECK-COUNT-4: vfm{{add|sub}}{{...}}ps {{.*}}%ymm
// CHECK-NOT: vcvtph2ps
// CHECK: vcvtps2ph ${{[04]}}, %ymm
// CHECK-NOT: vcvt
APPLY(exponential, half8, half8, exp(x))

// CHECK-LABEL: sine:
// CHECK: vcvtph2ps {{.*}}, %ymm
// CHECK-COUNT-4: vf{{n?}}madd{{...}}ps {{.*}}%ymm
// CHECK-NOT: vcvtph2ps
// CHECK: vcvtps2ph ${{[04]}}, %ymm
// CHECK-NOT: vcvt
APPLY(sine, half8, half8, sin(x))

// CHECK-LABEL: root:
// CHECK: vcvtph2ps
// CHECK-NEXT: vsqrtps %ymm
// CHECK-NEXT: vcvtps2ph
APPLY(root, half8, half8, sqrt(x))

// CHECK-LABEL: round_down:
// CHECK: vcvtph2ps
// CHECK-NEXT: vroundps $9, %ymm
// CHECK-NEXT: vcvtps2ph
APPLY(round_down, half8, half8, floor(x))

// Directed conversions use the instruction's own rounding modes.
// CHECK-LABEL: toward_negative:
// CHECK: vcvtps2ph $1, %ymm
APPLY(toward_negative, half8, float8, convert_half8_rtn(x))

// CHECK-LABEL: toward_positive:
// CHECK: vcvtps2ph $2, %ymm
APPLY(toward_positive, half8, float8, convert_half8_rtp(x))

// CHECK-LABEL: toward_zero:
// CHECK: vcvtps2ph $3, %ymm
APPLY(toward_zero, half8, float8, convert_half8_rtz(x))

// The conversion's own result for the infinities and NaN spares a clamp.
// CHECK-LABEL: saturate:
// CHECK-NOT: v{{min|max}}ps
// CHECK: vcvttps2dq %ymm
APPLY(saturate, char8, half8, convert_char8_sat(x))
