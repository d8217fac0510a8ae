# The program, the manual's recipes, the packages and real clients of the layer,
# all used from a shell as their users would.

half_builtins_test_requires(Python3_FOUND python3)
half_builtins_test_requires(HALF_BUILTINS_LIT llvm-${LLVM_VERSION_MAJOR}-tools)
half_builtins_test_requires("TARGET;example-hello" ocl-icd-opencl-dev)
half_builtins_test_requires("TARGET;example-clblast" libclblast-dev)
if(NOT HALF_BUILTINS_ENABLED_TARGETS STREQUAL HALF_BUILTINS_KNOWN_TARGETS)
  message(STATUS "half-builtins: not testing the tools, as only some targets are built")
  return()
endif()

# The generator runs on PoCL, so its test is skipped with a later LLVM.
half_builtins_pocl_llvm(pocl_llvm)
if(NOT pocl_llvm LESS LLVM_VERSION_MAJOR)
  set(generator half-builtins-fit)
endif()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
half_builtins_add_suite(tools
  COMMAND ${run_lit} --succinct --verbose
    --show-unsupported --workers=1 "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS half-builtins-components example-hello example-clblast example-clblast-speed ${generator})
