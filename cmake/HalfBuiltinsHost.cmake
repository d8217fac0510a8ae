# Settings shared by all host code.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Link this for warnings and include paths. Headers are named from utils/, as in
# "support/Target.h".
add_library(hb-host INTERFACE)
target_include_directories(hb-host INTERFACE
  "${PROJECT_SOURCE_DIR}/utils" "${PROJECT_SOURCE_DIR}/generic/include")
target_include_directories(hb-host SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(hb-host INTERFACE -Wall -Wextra -ffp-contract=off
  $<$<BOOL:${HALF_BUILTINS_WERROR}>:-Werror>)
# GCC 12 wrongly warns about "literal" + std::string (GCC bug 105329).
target_compile_options(hb-host INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Link the first to compile against LLVM's IR, and the second to link it too.
add_library(hb-llvm-api INTERFACE)
target_link_libraries(hb-llvm-api INTERFACE hb-host)
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(hb-llvm-api INTERFACE -fno-rtti)
endif()
if(LLVM_LINK_LLVM_DYLIB)
  set(llvm_libraries LLVM)
else()
  llvm_map_components_to_libnames(llvm_libraries bitwriter core irreader linker
    orcjit passes support transformutils ${LLVM_TARGETS_TO_BUILD})
endif()
add_library(hb-llvm INTERFACE)
target_link_libraries(hb-llvm INTERFACE hb-llvm-api ${llvm_libraries})
