# Armv8.0, which converts halves but has no arithmetic on them. At -O0, LLVM 22's
# GlobalISel never finishes on some of the builtins.
half_builtins_target(TRIPLE aarch64-unknown-linux-gnu BACK_END AArch64
  FLAGS -fno-global-isel EMULATOR qemu-aarch64 SYSTEM_CALL "mov x8, x6" "svc 0" ret)
