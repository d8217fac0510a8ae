half_builtins_target(TRIPLE nvptx64-nvidia-nvcl CPU sm_80
  LIBRARY_FLAGS -march=sm_80)
