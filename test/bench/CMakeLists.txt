# The benchmarks. Nothing here is built by default.

if(TARGET hb-opencl AND TARGET half-builtins-spirv64)
  add_executable(half-builtins-layer-bench EXCLUDE_FROM_ALL BuildTime.cpp)
  target_link_libraries(half-builtins-layer-bench PRIVATE hb-opencl)
  add_custom_target(bench-half-builtins-layer COMMAND half-builtins-layer-bench
    USES_TERMINAL)
  add_dependencies(bench-half-builtins-layer half-builtins-layer half-builtins-bitcode)

  add_executable(half-builtins-driver-bench EXCLUDE_FROM_ALL DriverTime.cpp)
  target_link_libraries(half-builtins-driver-bench PRIVATE hb-opencl)
  add_dependencies(half-builtins-driver-bench half-builtins-finish half-builtins-spirv64)
endif()

find_package(benchmark CONFIG QUIET)
if(NOT benchmark_FOUND OR NOT TARGET hb-reference OR NOT TARGET hb-opencl)
  add_custom_target(bench-half-builtins
    COMMAND "${CMAKE_COMMAND}" -E echo
      "error: the benchmark needs these packages; install them and run cmake again: libbenchmark-dev libmpfr-dev ocl-icd-opencl-dev opencl-clhpp-headers"
    COMMAND "${CMAKE_COMMAND}" -E false
    VERBATIM)
  return()
endif()

add_executable(half-builtins-bench EXCLUDE_FROM_ALL
  Amdgcn.cpp Arrays.cpp Case.cpp Cpu.cpp Cuda.cpp Drivers.cpp LinkTime.cpp Main.cpp
  Manifest.cpp Nvidia.cpp OpenCL.cpp Programs.cpp Results.cpp Streams.cpp Timing.cpp
  Workloads.cpp)
target_link_libraries(half-builtins-bench
  PRIVATE hb-opencl hb-reference benchmark::benchmark ${CMAKE_DL_LIBS})
add_dependencies(half-builtins-bench half-builtins-layer)
# In one translation unit, OpenCL's namespace cl would clash with LLVM's.
set_source_files_properties(Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
configure_file(report.py "${PROJECT_BINARY_DIR}/lib/half-builtins-bench/report.py" COPYONLY)

add_subdirectory(kernels)

add_custom_target(bench-half-builtins
  COMMAND half-builtins-bench "--json=${PROJECT_BINARY_DIR}/bench.json"
  USES_TERMINAL VERBATIM)
add_dependencies(bench-half-builtins bench-kernels)
