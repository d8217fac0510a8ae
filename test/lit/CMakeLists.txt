# The lit suite. Each enabled target gets its own configuration, in a folder of
# its name, which runs the tests that apply to it.

find_package(Python3 COMPONENTS Interpreter QUIET)
half_builtins_test_requires(Python3_FOUND python3)

# Debian ships lit as a source tree up to LLVM 19, and as a program after that.
find_program(lit NAMES lit lit.py llvm-lit NO_CACHE NO_DEFAULT_PATH
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit")
find_program(lit NAMES lit NO_CACHE)
find_program(filecheck FileCheck NO_CACHE NO_DEFAULT_PATH
  HINTS "${LLVM_TOOLS_BINARY_DIR}")
half_builtins_test_requires(lit llvm-${LLVM_VERSION_MAJOR}-tools)
half_builtins_test_requires(filecheck llvm-${LLVM_VERSION_MAJOR}-tools)
if(spirv64 IN_LIST HALF_BUILTINS_ENABLED_TARGETS)
  find_program(spirv_val spirv-val NO_CACHE)
  half_builtins_test_requires(spirv_val spirv-tools)
  half_builtins_spirv_translator(translator)
endif()

foreach(target IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  foreach(key TRIPLE CPU FLAGS BITCODE)
    half_builtins_target_property(${key} ${target} ${key})
  endforeach()
  half_builtins_target_lineage(lineage ${target})
  configure_file(lit.site.cfg.py.in ${target}/lit.site.cfg.py @ONLY)
  half_builtins_add_suite(lit-${target}
    COMMAND "${Python3_EXECUTABLE}" "${lit}" --succinct --verbose --workers=1
      "${CMAKE_CURRENT_BINARY_DIR}/${target}"
    DEPENDS half-builtins half-builtins-${target})
endforeach()
