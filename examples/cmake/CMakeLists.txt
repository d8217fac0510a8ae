# A project that compiles a kernel with half-builtins. It uses an installed copy
# (see CMAKE_PREFIX_PATH), or fetches one if HALF_BUILTINS_GIT_URL is set.
cmake_minimum_required(VERSION 3.25)
project(Softplus LANGUAGES C)

set(KERNEL_TARGET x86_64-v3 CACHE STRING "The target to compile the kernel for")

if(HALF_BUILTINS_GIT_URL)
  set(HALF_BUILTINS_TARGETS ${KERNEL_TARGET} CACHE STRING "")
  include(FetchContent)
  FetchContent_Declare(HalfBuiltins
    GIT_REPOSITORY "${HALF_BUILTINS_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(HalfBuiltins)
else()
  find_package(HalfBuiltins 0.1 REQUIRED COMPONENTS tools)
endif()

half_builtins_add_kernel(softplus TARGET ${KERNEL_TARGET}
  SOURCE softplus.cl OUTPUT softplus.s FLAGS -O3)
