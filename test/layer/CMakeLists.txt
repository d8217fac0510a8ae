# The layer, as an OpenCL application sees it.

find_package(OpenCL QUIET)
half_builtins_test_requires(HALF_BUILTINS_OPENCL_HEADERS opencl-c-headers)
half_builtins_test_requires(OpenCL_FOUND ocl-icd-opencl-dev)
half_builtins_test_requires(GTest_FOUND libgtest-dev)
if(NOT TARGET half-builtins-spirv64)
  message(STATUS "half-builtins: not testing the layer, as spirv64 is not built")
  return()
endif()

add_library(hb-native-half-layer MODULE EXCLUDE_FROM_ALL NativeHalfLayer.cpp)
target_link_libraries(hb-native-half-layer PRIVATE hb-layer)

half_builtins_add_gtest(layer
  SOURCES ActivationTest.cpp ChoiceTest.cpp CompilerTest.cpp Fixture.cpp ILTest.cpp
    KernelTest.cpp LinkTest.cpp PartsTest.cpp ProgramTest.cpp
    DriverBuiltinTest.cpp RandomGroupKernel.cpp TwinTest.cpp WorkItemTest.cpp
  LIBRARIES hb-layer OpenCL::OpenCL
  DEPENDS half-builtins-layer hb-native-half-layer half-builtins-bitcode)
target_compile_definitions(hb-test-layer
  PRIVATE HB_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/Inputs")
set(environment
  "OPENCL_LAYERS=$<TARGET_FILE:hb-native-half-layer>:$<TARGET_FILE:half-builtins-layer>"
  "POCL_DEVICES=pthread pthread pthread pthread pthread pthread"
  "POCL_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/pocl-cache")
set_tests_properties(layer PROPERTIES
  ENVIRONMENT "${environment};GTEST_FILTER=-DriverBuiltins.*")

# Each of the driver's builtins within a twin, and many more random kernels.
add_custom_target(check-half-builtins-twins
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} HALF_BUILTINS_TEST_SEEDS=24-199
    $<TARGET_FILE:hb-test-layer> "--gtest_filter=DriverBuiltins.*:*RandomKernels*"
  USES_TERMINAL VERBATIM)
add_dependencies(check-half-builtins-twins
  hb-test-layer half-builtins-layer hb-native-half-layer half-builtins-bitcode)

# Where PoCL's own front end is the layer's first choice, this tests the second.
half_builtins_add_suite(layer-clang COMMAND hb-test-layer
  "--gtest_filter=-ILTest.*:ILCalls.*:*Threads*:*ChangeHands:*OwnHalf*:TwinTest.*:DriverBuiltins.*")
set_tests_properties(layer-clang PROPERTIES
  ENVIRONMENT "${environment};HALF_BUILTINS_TARGET=spirv64")

# The same suite on a later PoCL, such as conda-forge's.
add_custom_target(check-half-builtins-layer-pocl7
  COMMAND "${CMAKE_COMMAND}" -E env ${environment}
    "OCL_ICD_VENDORS=${HALF_BUILTINS_SPIRV_VENDORS}" $<TARGET_FILE:hb-test-layer>
  USES_TERMINAL VERBATIM)
add_dependencies(check-half-builtins-layer-pocl7
  hb-test-layer half-builtins-layer hb-native-half-layer half-builtins-bitcode)
