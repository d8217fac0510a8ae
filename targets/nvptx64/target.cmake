# Without a CUDA toolkit to ask, clang assumes a release of PTX too old for sm_80.
half_builtins_target(TRIPLE nvptx64-nvidia-nvcl BACK_END NVPTX CPU sm_80 RUNS_ON Driver
  FLAGS -Xclang -target-feature -Xclang +ptx70 LIBRARY_FLAGS -march=sm_80)
