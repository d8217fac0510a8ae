// AVX-512 has an instruction for this.
// UNSUPPORTED: avx512dq
// RUN: %{asm} %s | FileCheck %s --implicit-check-not='{{call| j[a-z]+ |vpextr|vpinsr}}'

#include "apply.h"

// The words of a long are shuffled within lanes, and compared as ints.
// CHECK-LABEL: from_long:
// CHECK-NOT: {{vpcmpgtq|vpermps|vcvtsi2ss}}
// CHECK-COUNT-2: vshufps {{.*}}%ymm
// CHECK-NOT: {{vpcmpgtq|vpermps|vcvtsi2ss}}
// CHECK: vcvtdq2ps %ymm
APPLY(from_long, half8, long8, convert_half8(x))
