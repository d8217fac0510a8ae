# Armv8.0, which converts halves but has no arithmetic on them.
half_builtins_target(TRIPLE aarch64-unknown-linux-gnu)
