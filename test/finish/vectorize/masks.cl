// A guard needs masks, unless the launch shows that it cuts no vector.
// RUN: %{kernels} | %{vectorize} --launch='{"local": [16]}' \
// RUN:   | FileCheck %s --check-prefix=ANY
// RUN: %{kernels} | %{vectorize} --launch='{"local": [16], "arguments": [{}, {"zeros": 8}]}' \
// RUN:   | FileCheck %s --check-prefix=WHOLE
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// ANY: @llvm.masked.load
// ANY: @llvm.masked.store
// WHOLE-NOT: masked
// The twin asks for no more than it needs.
// WHOLE: "hb-twin"={{.*}}zeros\22:4}
kernel void k(global half *p, int n) {
  int i = get_global_id(0);
  if (i < n)
    p[i] = exp(p[i]);
}
