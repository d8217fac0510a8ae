half_builtins_target(TRIPLE x86_64-unknown-linux-gnu CPU x86-64-v4 BASE x86_64-v3
  FLAGS -mprefer-vector-width=512 LIBRARY_FLAGS -march=x86-64-v4)
