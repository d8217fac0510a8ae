# The OpenCL loader layer that adds cl_khr_fp16. It needs OpenCL's headers, but
# links no OpenCL library: the loader hands it the entry points.

find_path(HALF_BUILTINS_OPENCL_HEADERS CL/cl_layer.h)
mark_as_advanced(HALF_BUILTINS_OPENCL_HEADERS)
if(NOT HALF_BUILTINS_OPENCL_HEADERS)
  message(STATUS
    "half-builtins: leaving out the layer, which needs the package opencl-c-headers")
  return()
endif()

add_library(hb-layer STATIC
  Archive.cpp Build.cpp Cache.cpp Dependencies.cpp Devices.cpp Kernels.cpp
  Link.cpp Options.cpp Preprocessed.cpp Program.cpp ProgramObjects.cpp
  Settings.cpp Translate.cpp Workspace.cpp)
target_link_libraries(hb-layer PUBLIC hb-toolchain)
target_include_directories(hb-layer SYSTEM PUBLIC "${HALF_BUILTINS_OPENCL_HEADERS}")
target_compile_definitions(hb-layer PUBLIC CL_TARGET_OPENCL_VERSION=300)

add_library(half-builtins-layer MODULE Layer.cpp)
target_link_libraries(half-builtins-layer PRIVATE hb-layer)
# It is never unloaded, since applications call OpenCL while they exit.
target_link_options(half-builtins-layer PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  LINKER:-z,defs,-z,nodelete)
set_target_properties(half-builtins-layer PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

if(TARGET hb-opencl AND TARGET half-builtins-spirv64)
  add_executable(half-builtins-layer-bench EXCLUDE_FROM_ALL bench/WarmBuild.cpp)
  target_link_libraries(half-builtins-layer-bench PRIVATE hb-opencl)
  add_custom_target(bench-half-builtins-layer COMMAND half-builtins-layer-bench
    USES_TERMINAL)
  add_dependencies(bench-half-builtins-layer half-builtins-layer half-builtins-spirv64)
endif()
