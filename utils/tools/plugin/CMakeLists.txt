# The passes, for clang and opt. The program that loads them supplies LLVM.

add_library(half-builtins-plugin MODULE Plugin.cpp)
target_link_libraries(half-builtins-plugin PRIVATE hb-passes hb-vectorize hb-support)
target_compile_definitions(half-builtins-plugin PRIVATE HB_VERSION="${PROJECT_VERSION}")
target_compile_options(half-builtins-plugin PRIVATE -fno-rtti)
set_target_properties(half-builtins-plugin PROPERTIES
  HB_HAS_LLVM ON LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
