# Programs without half, on the bare driver and under the layer with half added.

half_builtins_test_requires("TARGET;hb-opencl" opencl-clhpp-headers)
half_builtins_test_requires(GTest_FOUND libgtest-dev)

# The names of the builtins, and of whatever is a macro on some target.
set(lists "${HALF_BUILTINS_OUTPUT_DIR}-differential")
execute_process(COMMAND "${HALF_BUILTINS_CLANG}" -print-resource-dir
  OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
configure_file("${resources}/include/opencl-c.h" "${lists}/opencl-c.h" COPYONLY)
set(macros "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE POCL_DEVICE_ADDRESS_BITS inline
  __OPENCL_VERSION__ __IMAGE_SUPPORT__ __FAST_RELAXED_MATH__ __NO_INLINE__ __LINE__
  __COUNTER__ __INCLUDE_LEVEL__ __NV_CL_C_VERSION HB_BUILTIN\n")
foreach(machine "x86_64;-march=x86-64-v4" spir64 nvptx64)
  execute_process(COMMAND "${HALF_BUILTINS_CLANG}" -target ${machine} -O2 -x cl
    -cl-std=CL3.0 -dM -E /dev/null OUTPUT_VARIABLE defined)
  string(APPEND macros "${defined}")
endforeach()
file(CONFIGURE OUTPUT "${lists}/macros.h" CONTENT "@macros@" @ONLY)

add_executable(hb-test-differential EXCLUDE_FROM_ALL
  Builtins.cpp Macros.cpp Main.cpp Observer.cpp Programs.cpp)
target_link_libraries(hb-test-differential PRIVATE hb-opencl GTest::gtest)
add_dependencies(hb-test-differential half-builtins-layer half-builtins-bitcode)
half_builtins_add_suite(differential COMMAND hb-test-differential --sample=2
  DEPENDS hb-test-differential)

add_custom_target(check-half-builtins-differential COMMAND hb-test-differential
  USES_TERMINAL)
