# OpenCL for our own programs, which link the loader.

# Without OpenCL there is no hb-opencl, and whatever needs it is left out.
find_package(OpenCL QUIET)
find_path(HALF_BUILTINS_OPENCL_HPP_DIR CL/opencl.hpp)
mark_as_advanced(HALF_BUILTINS_OPENCL_HPP_DIR)
if(NOT OpenCL_FOUND OR NOT HALF_BUILTINS_OPENCL_HPP_DIR)
  return()
endif()

add_library(hb-opencl STATIC EXCLUDE_FROM_ALL OpenCL.cpp)
target_include_directories(hb-opencl SYSTEM PUBLIC "${HALF_BUILTINS_OPENCL_HPP_DIR}")
target_compile_definitions(hb-opencl PUBLIC CL_HPP_ENABLE_EXCEPTIONS
  CL_HPP_TARGET_OPENCL_VERSION=300 CL_HPP_MINIMUM_OPENCL_VERSION=110)
target_link_libraries(hb-opencl PUBLIC hb-adapters OpenCL::OpenCL)
