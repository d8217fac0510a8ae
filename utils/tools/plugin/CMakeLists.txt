# The passes for another program's pipeline: as a library for a compiler that links
# LLVM, and as a plugin for clang and opt. That program supplies LLVM.

# Programs that link it keep their own flags, so it holds all the objects that it needs.
add_library(half-builtins-passes STATIC Plugin.cpp $<TARGET_OBJECTS:hb-passes>
  $<TARGET_OBJECTS:hb-vectorize> $<TARGET_OBJECTS:hb-support>)
target_link_libraries(half-builtins-passes PRIVATE $<BUILD_INTERFACE:hb-llvm-api>
  INTERFACE ${CMAKE_DL_LIBS})
target_include_directories(half-builtins-passes PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:include>")
target_compile_features(half-builtins-passes INTERFACE cxx_std_17)
target_compile_options(half-builtins-passes PRIVATE -fno-rtti)
set_target_properties(half-builtins-passes PROPERTIES
  ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

add_library(half-builtins-plugin MODULE Entry.cpp)
target_link_libraries(half-builtins-plugin PRIVATE half-builtins-passes hb-support hb-llvm-api)
target_compile_definitions(half-builtins-plugin PRIVATE HB_VERSION="${PROJECT_VERSION}")
target_compile_options(half-builtins-plugin PRIVATE -fno-rtti)
set_target_properties(half-builtins-plugin PROPERTIES
  HB_HAS_LLVM ON LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
