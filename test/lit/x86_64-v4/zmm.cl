// A half16 is one 512-bit register of floats from start to end. The only
// branches are those by which a fast path skips the accurate one.
//
// With AVX-512 FP16 the instructions are others, which native.cl has.
// UNSUPPORTED: avx512_fp16
// RUN: %{asm} %s | FileCheck %s --implicit-check-not='{{call| j[a-z]+ |vpextr|vpinsr|vextract|vinsert}}'

#include "apply.h"

// CHECK-LABEL: exponential:
// CHECK: vcvtph2ps {{.*}}, %zmm
// CHECK-NOT: vcvtph2ps
// CHECK-COUNT-4: vfm{{add|sub}}{{...}}ps {{.*}}%zmm
// CHECK: vcvtps2ph ${{[04]}}, %zmm
// CHECK-NOT: vcvt
APPLY(exponential, half16, half16, exp(x))

// CHECK-LABEL: power:
// CHECK: {{ jn?e }}
// CHECK-COUNT-8: vfmadd{{...}}ps {{.*}}%zmm
// CHECK: vcvtps2ph ${{[04]}}, %zmm
APPLY(power, half16, half16, pow(x, y))

// CHECK-LABEL: toward_zero:
// CHECK: vcvtps2ph $3, %zmm
APPLY(toward_zero, half16, float16, convert_half16_rtz(x))

// CHECK-LABEL: from_long:
// CHECK: vcvtqq2ps {{.*}}%ymm
APPLY(from_long, half8, long8, convert_half8(x))

// Rounding to odd uses the modes that an instruction can name.
// CHECK-LABEL: fused:
// CHECK: vfmadd{{...}}ps {rd-sae}
// CHECK: vfmadd{{...}}ps {ru-sae}
// CHECK-NOT: v{{add|sub}}ps
// CHECK: vcvtps2ph
APPLY(fused, half16, half16, fma(x, y, z))

// CHECK-LABEL: angle:
// CHECK: {{ jn?e }}
// CHECK: vaddps {rz-sae}
APPLY(angle, half16, half16, atan2(x, y))
