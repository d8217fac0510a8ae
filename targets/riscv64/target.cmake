# RV64GC with vectors, and half arithmetic on them and on scalars. A kernel must be
# compiled for the same.
# qemu 7.2 has no name for Zvfh, and takes V with Zfh to mean it. Later releases
# have all in the processor `max`.
set(processor max)
execute_process(COMMAND qemu-riscv64 --version OUTPUT_VARIABLE banner ERROR_QUIET)
if(banner MATCHES "version [1-7]\\.")
  set(processor rv64,v=true,vext_spec=v1.0,Zfh=true)
endif()
half_builtins_target(TRIPLE riscv64-unknown-linux-gnu BACK_END RISCV
  FLAGS ${HALF_BUILTINS_ZVFH_FLAGS} -mno-relax
  NEEDS v zfh zvfh EMULATOR qemu-riscv64 -cpu ${processor}
  SYSTEM_CALL "mv a7, a6" ecall ret)
