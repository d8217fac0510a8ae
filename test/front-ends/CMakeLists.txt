# Each way into the library other than OpenCL C source, from an installed prefix.

half_builtins_test_requires(Python3_FOUND python3)
half_builtins_test_requires(HALF_BUILTINS_LIT llvm-${LLVM_VERSION_MAJOR}-tools)
half_builtins_test_requires("TARGET;hb-reference" libmpfr-dev)
half_builtins_test_requires("TARGET;hb-opencl" opencl-clhpp-headers)

add_executable(hb-check-sheets EXCLUDE_FROM_ALL CheckSheets.cpp)
target_link_libraries(hb-check-sheets PRIVATE hb-reference)
add_executable(hb-run-module EXCLUDE_FROM_ALL RunModule.cpp)
target_link_libraries(hb-run-module PRIVATE hb-opencl)

set(needs half-builtins half-builtins-bitcode half-builtins-layer half-builtins-passes
  half-builtins-plugin half-builtins-shared half-builtins-static hb-check-sheets hb-inline-ptx
  hb-run-module example-hello example-spirv)
configure_file(../tools/lit.site.cfg.py.in lit.site.cfg.py @ONLY)
set(lit ${run_lit} --succinct --verbose
  --show-unsupported --workers=1 "${CMAKE_CURRENT_BINARY_DIR}")
if(HALF_BUILTINS_ENABLED_TARGETS STREQUAL HALF_BUILTINS_KNOWN_TARGETS)
  half_builtins_add_suite(front-ends COMMAND ${lit} DEPENDS ${needs})
else()
  message(STATUS "half-builtins: not testing front ends, as only some targets are built")
  foreach(name IN LISTS needs)
    if(NOT TARGET ${name})
      list(REMOVE_ITEM needs ${name})
    endif()
  endforeach()
endif()

# These need icpx or nvcc on PATH, and fail without.
foreach(name sycl cuda)
  add_custom_target(check-half-builtins-${name}
    COMMAND "${CMAKE_COMMAND}" -E env "OCL_ICD_VENDORS=${HALF_BUILTINS_SPIRV_VENDORS}"
      ${lit} --param=with=${name} --filter=${name}
    USES_TERMINAL VERBATIM)
  add_dependencies(check-half-builtins-${name} ${needs})
endforeach()
