# A compiler that links LLVM, and adds half-builtins to its own pipeline.
cmake_minimum_required(VERSION 3.25)
project(HalfJIT LANGUAGES C CXX)

find_package(HalfBuiltins 0.1 REQUIRED COMPONENTS passes)
find_package(LLVM REQUIRED CONFIG)
if(NOT LLVM_VERSION_MAJOR EQUAL HalfBuiltins_LLVM_VERSION)
  message(FATAL_ERROR "half-builtins was built with LLVM ${HalfBuiltins_LLVM_VERSION}, "
    "but LLVM_DIR has ${LLVM_VERSION_MAJOR}.")
endif()

if(LLVM_LINK_LLVM_DYLIB)
  set(llvm_libraries LLVM)
else()
  llvm_map_components_to_libnames(llvm_libraries irreader linker native orcjit passes)
endif()

add_executable(half-jit HalfJIT.cpp)
target_include_directories(half-jit SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_compile_options(half-jit PRIVATE -fno-rtti)
target_compile_definitions(half-jit PRIVATE LIBRARY_DIR="${HalfBuiltins_LIBRARY_DIR}")
target_link_libraries(half-jit PRIVATE HalfBuiltins::passes ${llvm_libraries})
