# Finds the peers. For each, sets have_<peer>, and <peer>_note to its release or
# to what is missing.

find_path(HALF_BUILTINS_BENCH_SLEEF_INCLUDE_DIR sleef.h
  HINTS "${HALF_BUILTINS_BENCH_SLEEF_ROOT}/include")
find_library(HALF_BUILTINS_BENCH_SLEEF_LIBRARY sleef
  HINTS "${HALF_BUILTINS_BENCH_SLEEF_ROOT}/lib")
find_path(HALF_BUILTINS_BENCH_LIBCLC_DIR amdgcn-amd-amdhsa.bc PATHS /usr/lib/clc
  DOC "The folder of libclc 22's bitcode")
find_path(HALF_BUILTINS_BENCH_ROCM_DIR ocml.bc PATHS /opt/rocm/amdgcn/bitcode
  DOC "The folder of ROCm's device libraries")
find_program(HALF_BUILTINS_BENCH_PEER_CLANG clang-22
  DOC "A clang that reads the bitcode of libclc 22 and of ROCm")
find_program(HALF_BUILTINS_BENCH_NVCC nvcc PATHS /usr/local/cuda/bin)
set(HALF_BUILTINS_BENCH_SLEEF_ROOT "" CACHE PATH
  "The prefix of SLEEF, if it is not the system's")
set(HALF_BUILTINS_BENCH_CUDA_ARCH sm_90 CACHE STRING
  "The NVIDIA architecture to benchmark on")

# Sets `out` to the first group of `pattern` in the output of a command.
function(read_version out pattern)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE text ERROR_QUIET)
  string(REGEX MATCH "${pattern}" match "${text}")
  set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

set(sleef_note "install libsleef-dev")
if(HALF_BUILTINS_BENCH_SLEEF_INCLUDE_DIR AND HALF_BUILTINS_BENCH_SLEEF_LIBRARY)
  set(have_sleef TRUE)
  file(REAL_PATH "${HALF_BUILTINS_BENCH_SLEEF_LIBRARY}" sleef_library)
  cmake_path(GET sleef_library PARENT_PATH sleef_directory)
  string(REGEX MATCH "[0-9][0-9.]*$" version "${sleef_library}")
  set(sleef_note "${version}, the faster of its forms for each function")
endif()

read_version(version "glibc ([0-9.]+)" getconf GNU_LIBC_VERSION)
set(libmvec_note "it needs glibc 2.35")
if(version VERSION_GREATER_EQUAL 2.35)
  set(have_libmvec TRUE)
  set(libmvec_note "glibc ${version}")
endif()

set(libclc_note
  "install clang-22, llvm-22-dev and libclc-22, or set HALF_BUILTINS_BENCH_LIBCLC_DIR")
set(rocm_note "install clang-22 and set HALF_BUILTINS_BENCH_ROCM_DIR")
if(HALF_BUILTINS_BENCH_PEER_CLANG)
  read_version(version "version ([0-9.]+)" "${HALF_BUILTINS_BENCH_PEER_CLANG}" --version)
  file(REAL_PATH "${HALF_BUILTINS_BENCH_PEER_CLANG}" peer_clang)
  cmake_path(SET peer_llvm NORMALIZE "${peer_clang}/../../lib/cmake/llvm")
  if(HALF_BUILTINS_BENCH_LIBCLC_DIR AND EXISTS "${peer_llvm}/LLVMConfig.cmake")
    # Retargeting libclc takes a device link that reads its bitcode.
    include(ExternalProject)
    set(peer_finish_target hb-peer-finish)
    set(peer_finish "${CMAKE_CURRENT_BINARY_DIR}/peer/bin/half-builtins-finish")
    ExternalProject_Add(${peer_finish_target} EXCLUDE_FROM_ALL TRUE
      SOURCE_DIR "${PROJECT_SOURCE_DIR}" BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}/peer"
      CMAKE_ARGS "-DLLVM_DIR=${peer_llvm}" -DHALF_BUILTINS_TARGETS=x86_64
      BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target half-builtins-finish
      INSTALL_COMMAND "")
    set(have_libclc TRUE)
    set(libclc_note "22, clang ${version}")
  endif()
  if(HALF_BUILTINS_BENCH_ROCM_DIR)
    set(have_rocm TRUE)
    set(rocm_note "device libraries, clang ${version}")
  endif()
endif()

set(cuda_note "install the CUDA toolkit, or set HALF_BUILTINS_BENCH_NVCC")
if(HALF_BUILTINS_BENCH_NVCC)
  set(have_cuda TRUE)
  read_version(version "V([0-9.]+)" "${HALF_BUILTINS_BENCH_NVCC}" --version)
  set(cuda_note "CUDA ${version}")
endif()
