# Each pass of the device link, before and after.

half_builtins_test_requires(Python3_FOUND python3)
half_builtins_test_requires(HALF_BUILTINS_LIT llvm-${LLVM_VERSION_MAJOR}-tools)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
half_builtins_add_suite(finish
  COMMAND ${run_lit} --succinct --verbose
    --show-unsupported --workers=1 "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS half-builtins-finish half-builtins-bitcode)
