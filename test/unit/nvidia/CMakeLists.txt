# The mending of NVIDIA's PTX, on a mock driver.

half_builtins_test_requires(HALF_BUILTINS_OPENCL_HEADERS opencl-c-headers)
half_builtins_test_requires(GTest_FOUND libgtest-dev)
if(NOT nvptx64 IN_LIST HALF_BUILTINS_ENABLED_TARGETS)
  message(STATUS "half-builtins: not testing NVIDIA's adapter, as nvptx64 is not built")
  return()
endif()

half_builtins_add_gtest(nvidia SOURCES MendingTest.cpp LIBRARIES hb-adapters)
add_dependencies(hb-test-nvidia hb-inline-ptx)
target_compile_definitions(hb-test-nvidia
  PRIVATE HB_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/Inputs")
