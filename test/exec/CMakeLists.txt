half_builtins_test_requires(HALF_BUILTINS_MPFR_INCLUDE_DIR libmpfr-dev)
half_builtins_test_requires(OpenCL_LIBRARY ocl-icd-opencl-dev)
half_builtins_test_requires(HALF_BUILTINS_OPENCL_HPP_DIR opencl-clhpp-headers)

option(HALF_BUILTINS_THOROUGH
  "Have check-half-builtins try every width and set of flags on every target" OFF)

set(arguments)
if(HALF_BUILTINS_THOROUGH)
  set(arguments --thorough)
endif()

half_builtins_add_gtest(exec ARGUMENTS ${arguments}
  SOURCES CNamesTest.cpp CompletenessTest.cpp ForwarderTest.cpp HarnessTest.cpp
    KnownAnswerTest.cpp Main.cpp LlvmpipeTest.cpp NearTieTest.cpp RandomKernel.cpp RandomKernelTest.cpp
    SweepTest.cpp
  LIBRARIES hb-verify hb-opencl
  DEPENDS half-builtins half-builtins-bitcode)
if(NOT TARGET hb-test-exec)
  return()
endif()
list(JOIN HALF_BUILTINS_ENABLED_TARGETS "," targets)
set_source_files_properties(Main.cpp PROPERTIES
  COMPILE_DEFINITIONS "HB_ENABLED_TARGETS=\"${targets}\"")
set_source_files_properties(CNamesTest.cpp PROPERTIES
  COMPILE_DEFINITIONS "HB_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
# It is the longest suite, so it starts first.
set_tests_properties(exec PROPERTIES COST 100 TIMEOUT 3600)
half_builtins_add_epilogue(hb-test-exec --list-backends)

set(HALF_BUILTINS_EXHAUSTIVE_TARGETS "x86_64-v3;x86_64-v4;nvptx64;nvptx64-sm_90"
  CACHE STRING "What check-half-builtins-exhaustive runs, where it can")
set(HALF_BUILTINS_EXHAUSTIVE_FUNCTIONS ""
  CACHE STRING "The functions, families or globs that it tries; empty for all")
list(JOIN HALF_BUILTINS_EXHAUSTIVE_TARGETS "," targets)
add_custom_target(check-half-builtins-exhaustive
  COMMAND half-builtins verify --exhaustive --skip-unavailable
    --target ${targets} ${HALF_BUILTINS_EXHAUSTIVE_FUNCTIONS}
  USES_TERMINAL VERBATIM)
add_dependencies(check-half-builtins-exhaustive half-builtins-bitcode)

add_custom_target(check-half-builtins-thorough COMMAND hb-test-exec --thorough
  USES_TERMINAL VERBATIM)
add_dependencies(check-half-builtins-thorough half-builtins half-builtins-bitcode)

add_custom_target(check-half-builtins-random
  COMMAND hb-test-exec --gtest_filter=RandomKernels.* --random-kernels=400
  USES_TERMINAL VERBATIM)
add_dependencies(check-half-builtins-random half-builtins-finish half-builtins-bitcode)

set(HALF_BUILTINS_SPIRV_VENDORS "/etc/OpenCL/vendors" CACHE PATH
  "The folder with the .icd file of an OpenCL driver that takes SPIR-V")
add_custom_target(check-half-builtins-spirv
  COMMAND "${CMAKE_COMMAND}" -E env "OCL_ICD_VENDORS=${HALF_BUILTINS_SPIRV_VENDORS}"
    $<TARGET_FILE:hb-test-exec> --spirv --target spirv64 --thorough --random-kernels=200
  USES_TERMINAL VERBATIM)
add_dependencies(check-half-builtins-spirv
  hb-test-exec half-builtins half-builtins-bitcode)

add_custom_target(update-half-builtins-accuracy
  COMMAND hb-test-exec --gtest_filter=Family* --report suite.json
  COMMAND "${PROJECT_BINARY_DIR}/bin/hb-accuracy-page" "${PROJECT_SOURCE_DIR}/docs/accuracy.md"
    suite.json
  USES_TERMINAL VERBATIM)
add_dependencies(update-half-builtins-accuracy
  hb-accuracy-page half-builtins half-builtins-bitcode)
