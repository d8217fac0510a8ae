# The ways in which programs with half reach an OpenCL device. This needs OpenCL's
# headers, but links no OpenCL library: callers hand it the entry points.

add_library(hb-adapters STATIC EXCLUDE_FROM_ALL
  Adapter.cpp BuildLock.cpp Connection.cpp Device.cpp
  clang/ClangAdapter.cpp clang/Workspace.cpp
  nvidia/ExactOperators.cpp nvidia/NvidiaAdapter.cpp nvidia/Sections.cpp
  nvidia/SplitHalfPrintf.cpp
  pocl/NDRange.cpp pocl/PoclAdapter.cpp pocl/PoclBinary.cpp pocl/TwinKernel.cpp
  pocl/TwinProgram.cpp)
target_link_libraries(hb-adapters PUBLIC hb-compiler hb-opencl-source)
target_include_directories(hb-adapters SYSTEM PUBLIC "${HALF_BUILTINS_OPENCL_HEADERS}")
target_compile_definitions(hb-adapters PUBLIC CL_TARGET_OPENCL_VERSION=300)

# What a driver gives a kernel's source, but not its binary.
if(HALF_BUILTINS_ENABLED_TARGETS MATCHES "nvptx64")
  half_builtins_add_runtime(nvidia "${CMAKE_CURRENT_SOURCE_DIR}/runtime/nvidia.cl"
    --target=nvptx64-nvidia-nvcl -march=sm_80 -cl-std=CL2.0)
  add_dependencies(hb-adapters hb-nvidia-runtime hb-nvptx64-runtime)
endif()

# Writes runtime/<name> for a driver's front end, which can include none of our
# files, so they are pasted in.
function(add_prelude name)
  set(public "${PROJECT_SOURCE_DIR}/generic/include/half-builtins")
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}/runtime")
  file(READ "${folder}/${name}" text)
  foreach(path "${public}/activations.h" "${public}/builtins.def" "${folder}/language.h")
    cmake_path(GET path FILENAME included)
    file(READ "${path}" contents)
    string(REPLACE "#include \"${included}\"" "${contents}" text "${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
  file(CONFIGURE OUTPUT "${HALF_BUILTINS_OUTPUT_DIR}/runtime/${name}" CONTENT "@text@" @ONLY)
endfunction()

add_prelude(declarations.h)
add_prelude(nvidia.h)
