# From LLVM 18 on, the optimizer turns masks on a half's sign into llvm.fabs and
# llvm.copysign. In SPIR-V those are calls to the driver's half functions, which
# it may lack. This attribute forbids that, in the kernels that inline us too.
set(keep_masks)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 18)
  set(keep_masks -Xclang -no-implicit-float)
endif()
half_builtins_target(TRIPLE spirv64-unknown-unknown SPIRV RUNS_ON Driver
  LIBRARY_FLAGS ${keep_masks})
