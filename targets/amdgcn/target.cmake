# The library names no processor and no code object version, so that it links
# with kernels for any from gfx900 on.
half_builtins_target(TRIPLE amdgcn-amd-amdhsa BACK_END AMDGPU CPU gfx900 FLAGS -nogpulib
  LIBRARY_FLAGS -Xclang -mcode-object-version=none -fvisibility=default
  RUNS_ON Retargeted
  # With AVX-512 FP16, LLVM 15 cannot select all comparisons of halves.
  HOSTS x86_64-v4 x86_64-v3 x86_64 aarch64-fp16 aarch64 riscv64)
