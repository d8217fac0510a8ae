half_builtins_target(TRIPLE spirv64-unknown-unknown SPIRV)
