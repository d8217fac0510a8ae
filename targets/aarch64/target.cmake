# Armv8.0. Kernels compiled with +fp16 get native half instructions as well.
half_builtins_target(TRIPLE aarch64-unknown-linux-gnu)
