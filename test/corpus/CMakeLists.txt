# Programs and kernels from packages, which take too long for check-half-builtins.

if(NOT TARGET hb-layer)
  return()
endif()

add_library(hb-capture-layer MODULE EXCLUDE_FROM_ALL CaptureLayer.cpp)
target_link_libraries(hb-capture-layer PRIVATE hb-layer)

add_custom_target(check-half-builtins-corpus
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" "${PROJECT_BINARY_DIR}"
  USES_TERMINAL VERBATIM)
add_dependencies(check-half-builtins-corpus
  half-builtins half-builtins-bitcode half-builtins-layer hb-capture-layer)
