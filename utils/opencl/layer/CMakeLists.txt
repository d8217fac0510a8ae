# The OpenCL loader layer that adds cl_khr_fp16.

if(NOT TARGET hb-adapters)
  message(STATUS
    "half-builtins: leaving out the layer, which needs the package opencl-c-headers")
  return()
endif()

add_library(hb-layer STATIC
  Archive.cpp Binary.cpp Build.cpp Cache.cpp DeviceInfo.cpp Devices.cpp IL.cpp
  Kernels.cpp Launches.cpp Link.cpp Program.cpp ProgramObjects.cpp Settings.cpp
  Translate.cpp)
target_link_libraries(hb-layer PUBLIC hb-adapters)

add_library(half-builtins-audit MODULE Audit.cpp)
target_link_libraries(half-builtins-audit PRIVATE hb-host)
target_compile_definitions(half-builtins-audit
  PRIVATE HB_MULTIARCH="${CMAKE_LIBRARY_ARCHITECTURE}")
target_link_options(half-builtins-audit PRIVATE LINKER:--as-needed)
set_target_properties(half-builtins-audit PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

add_library(half-builtins-layer MODULE Layer.cpp)
target_link_libraries(half-builtins-layer PRIVATE hb-layer)
add_dependencies(half-builtins-layer half-builtins-audit half-builtins-finish)
# It is never unloaded, since applications call OpenCL while they exit.
target_link_options(half-builtins-layer PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  LINKER:-z,defs,-z,nodelete)
set_target_properties(half-builtins-layer PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

if(TARGET hb-opencl AND TARGET half-builtins-spirv64)
  add_executable(half-builtins-layer-bench EXCLUDE_FROM_ALL bench/BuildTime.cpp)
  target_link_libraries(half-builtins-layer-bench PRIVATE hb-opencl)
  add_custom_target(bench-half-builtins-layer COMMAND half-builtins-layer-bench
    USES_TERMINAL)
  add_dependencies(bench-half-builtins-layer half-builtins-layer half-builtins-bitcode)
endif()
