# The OpenCL loader layer that adds cl_khr_fp16.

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
add_dependencies(half-builtins-layer half-builtins-audit half-builtins-finish hb-inline-ptx)
# It is never unloaded, since applications call OpenCL while they exit.
target_link_options(half-builtins-layer PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  LINKER:-z,defs,-z,nodelete)
set_target_properties(half-builtins-layer PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
