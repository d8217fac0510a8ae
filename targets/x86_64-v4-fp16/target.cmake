# AVX-512 with half arithmetic. A kernel must be compiled for it too, or the back
# end emulates the half fma in float, and rounds twice.
half_builtins_target(BASE x86_64-v4 CPU sapphirerapids
  FLAGS -mprefer-vector-width=512 ${HALF_BUILTINS_AVX512FP16_FLAGS}
  LIBRARY_FLAGS -march=x86-64-v4 -mavx512fp16
  NEEDS avx2 bmi2 f16c fma avx512bw avx512dq avx512vl avx512_fp16)
