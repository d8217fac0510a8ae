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

# Builds runtime/<driver>.cl: what a driver gives a kernel's source, but not its
# binary.
function(add_runtime driver)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/runtime/${driver}.cl")
  set(bitcode "${HALF_BUILTINS_OUTPUT_DIR}/runtime/${driver}.bc")
  file(MAKE_DIRECTORY "${HALF_BUILTINS_OUTPUT_DIR}/runtime")
  add_custom_command(OUTPUT "${bitcode}"
    COMMAND "${HALF_BUILTINS_CLANG}" ${ARGN} -O2 -c -emit-llvm "${source}"
      -o "${bitcode}"
    DEPENDS "${source}" COMMENT "Compiling runtime/${driver}.bc" VERBATIM)
  add_custom_target(hb-${driver}-runtime DEPENDS "${bitcode}")
  add_dependencies(hb-toolchain hb-${driver}-runtime)
endfunction()

if(HALF_BUILTINS_ENABLED_TARGETS MATCHES "nvptx64")
  add_runtime(nvidia --target=nvptx64-nvidia-nvcl -march=sm_80)
endif()
if(spirv64 IN_LIST HALF_BUILTINS_ENABLED_TARGETS)
  add_runtime(pocl --target=spir64-unknown-unknown -cl-std=CL2.0)
endif()
