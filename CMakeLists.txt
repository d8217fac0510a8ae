cmake_minimum_required(VERSION 3.25)
project(HalfBuiltins VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Correctly rounded OpenCL half builtins as LLVM bitcode")

list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type of the host code" FORCE)
endif()
option(HALF_BUILTINS_WERROR "Treat compiler warnings as errors" OFF)

include(HalfBuiltinsComponents)
include(HalfBuiltinsLLVM)
include(HalfBuiltinsHost)
include(HalfBuiltinsBitcode)

# The build tree has all the headers in one folder, as a prefix does.
set(HALF_BUILTINS_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include")

add_subdirectory(targets)
add_subdirectory(utils EXCLUDE_FROM_ALL)
half_builtins_build_components()
include(HalfBuiltinsInstall)
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(python)
endif()
if(HALF_BUILTINS_IS_WHOLE)
  add_subdirectory(examples)
endif()
# Testing is enabled again below test/, so that another project's CTest does not get there.
unset(CMAKE_TESTING_ENABLED)
add_subdirectory(test)
