# In SPIR-V, llvm.fabs and llvm.copysign are calls to the driver's half functions, which
# it may lack. So masks on a half's sign must stay masks.
half_builtins_target(TRIPLE spirv64-unknown-unknown SPIRV RUNS_ON Driver
  LIBRARY_FLAGS ${HALF_BUILTINS_KEEP_MASKS_FLAGS})
