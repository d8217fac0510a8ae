# The host code that turns a kernel and the library into something a device
# accepts.

set(rows "")
foreach(name IN LISTS HALF_BUILTINS_KNOWN_TARGETS)
  half_builtins_target_property(triple ${name} TRIPLE)
  half_builtins_target_property(cpu ${name} CPU)
  half_builtins_target_property(flags ${name} FLAGS)
  list(TRANSFORM flags REPLACE "(.+)" "\"\\1\"")
  list(JOIN flags ", " flags)
  string(APPEND rows "{\"${name}\", \"${triple}\", \"${cpu}\", {${flags}}},\n")
endforeach()
file(CONFIGURE OUTPUT Targets.inc CONTENT "${rows}")

add_library(hb-toolchain STATIC
  Compiler.cpp Device.cpp Files.cpp Installation.cpp IRText.cpp Process.cpp
  Signature.cpp Spelling.cpp Target.cpp)
target_include_directories(hb-toolchain PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_source_files_properties(Installation.cpp PROPERTIES
  COMPILE_DEFINITIONS "HB_LLVM_BINDIR=\"${LLVM_TOOLS_BINARY_DIR}\"")
target_link_libraries(hb-toolchain PUBLIC hb-host LLVMSupport LLVMDemangle)
# LLVMSupport names Z3 and other libraries that we never call. An OpenCL driver
# in the same process has an LLVM of its own, which must not see ours.
target_link_options(hb-toolchain
  INTERFACE LINKER:--as-needed,--gc-sections,--exclude-libs,ALL)

if(HALF_BUILTINS_ENABLED_TARGETS MATCHES "nvptx64")
  set(runtime "${PROJECT_BINARY_DIR}/lib/half-builtins/runtime")
  half_builtins_target_property(triple nvptx64 TRIPLE)
  add_custom_command(OUTPUT "${runtime}/nvidia.bc"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${runtime}"
    COMMAND "${HALF_BUILTINS_CLANG}" --target=${triple} -march=sm_80 -O2 -c
      -emit-llvm "${CMAKE_CURRENT_SOURCE_DIR}/nvidia.cl" -o "${runtime}/nvidia.bc"
    DEPENDS nvidia.cl VERBATIM)
  add_custom_target(hb-nvidia-runtime DEPENDS "${runtime}/nvidia.bc")
  add_dependencies(hb-toolchain hb-nvidia-runtime)
endif()
