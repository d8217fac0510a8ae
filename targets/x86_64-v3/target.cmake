half_builtins_target(TRIPLE x86_64-unknown-linux-gnu BACK_END X86 CPU x86-64-v3
  LIBRARY_FLAGS -march=x86-64-v3 NEEDS avx2 bmi2 f16c fma)
