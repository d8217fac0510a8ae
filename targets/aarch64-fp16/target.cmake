# Armv8.2 with half arithmetic. A kernel must be compiled with +fp16 too, or the
# back end emulates the half fma in float, and rounds twice.
half_builtins_target(BASE aarch64
  FLAGS -march=armv8.2-a+fp16 -fno-global-isel NEEDS asimdhp)
