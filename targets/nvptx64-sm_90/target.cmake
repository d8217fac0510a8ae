# The name is that of the hardware whose approximations every input was run on.
# The instructions are all sm_80's, because LLVM 15 knows nothing past sm_86.
half_builtins_target(BASE nvptx64 SOLE_CPU sm_90a)
