half_builtins_target(BASE x86_64-v3 CPU x86-64-v4
  FLAGS -mprefer-vector-width=512 LIBRARY_FLAGS -march=x86-64-v4
  NEEDS avx2 bmi2 f16c fma avx512bw avx512dq avx512vl)
