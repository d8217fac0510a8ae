// Every level, down to SSE2, classifies and orders eight halves at a time.
//
// With AVX-512 FP16 the instructions are others, which native.cl has.
// UNSUPPORTED: avx512_fp16
// RUN: %{asm} %s | FileCheck %s --implicit-check-not='{{call|pextrw|pinsrw|cvtph2ps}}'

#include "apply.h"

// CHECK-LABEL: classify:
// CHECK: pcmp{{.*}}w
APPLY(classify, short8, half8, isnan(x))

// CHECK-LABEL: compare:
// CHECK: pcmp{{.*}}w
APPLY(compare, short8, half8, isless(x, y))

// CHECK-LABEL: maximum:
// CHECK: pmaxsw
APPLY(maximum, half8, half8, fmax(x, y))
