# The lit suite. Each enabled target gets its own configuration, in a folder of
# its name, which runs the tests that apply to it.

half_builtins_test_requires(Python3_FOUND python3)
half_builtins_test_requires(HALF_BUILTINS_LIT llvm-${LLVM_VERSION_MAJOR}-tools)
half_builtins_test_requires(HALF_BUILTINS_LLVM_UTILS_DIR llvm-${LLVM_VERSION_MAJOR}-tools)
if(spirv64 IN_LIST HALF_BUILTINS_ENABLED_TARGETS)
  find_program(spirv_val spirv-val NO_CACHE)
  half_builtins_test_requires(spirv_val spirv-tools)
  half_builtins_spirv_translator(translator)
endif()

foreach(target IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  foreach(key TRIPLE CPU FLAGS NEEDS BITCODE)
    half_builtins_target_property(${key} ${target} ${key})
  endforeach()
  half_builtins_target_lineage(lineage ${target})
  configure_file(lit.site.cfg.py.in ${target}/lit.site.cfg.py @ONLY)
  half_builtins_add_suite(lit-${target}
    COMMAND ${run_lit} --succinct --verbose --workers=1
      "${CMAKE_CURRENT_BINARY_DIR}/${target}"
    DEPENDS half-builtins half-builtins-${target})
endforeach()
