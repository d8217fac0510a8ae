# Settings shared by all host code.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# Link this for warnings and include paths. Headers are named from utils/, as in
# "support/Target.h".
add_library(hb-host INTERFACE)
target_include_directories(hb-host INTERFACE
  "${PROJECT_SOURCE_DIR}/utils" "${PROJECT_SOURCE_DIR}/generic/include")
target_include_directories(hb-host SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
if(HALF_BUILTINS_BUILDS_LLVM)
  add_dependencies(hb-host ${HALF_BUILTINS_LLVM_HEADER_TARGETS})
endif()
target_compile_options(hb-host INTERFACE -Wall -Wextra -ffp-contract=off
  $<$<BOOL:${HALF_BUILTINS_WERROR}>:-Werror>)
# GCC 12 wrongly warns about "literal" + std::string (GCC bug 105329).
target_compile_options(hb-host INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# Where it inlines only one of GlobalVariable's own `new` and `delete`, it takes the other
# for a mismatch.
target_compile_options(hb-host INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-mismatched-new-delete>)

# Link the first to compile against LLVM's IR, and the second to link it too.
add_library(hb-llvm-api INTERFACE)
target_link_libraries(hb-llvm-api INTERFACE hb-host)
target_compile_definitions(hb-llvm-api INTERFACE HB_SEES_IR)
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(hb-llvm-api INTERFACE -fno-rtti)
endif()
add_library(hb-llvm INTERFACE)
target_link_libraries(hb-llvm INTERFACE hb-llvm-api ${HALF_BUILTINS_LLVM_LIBRARIES})
