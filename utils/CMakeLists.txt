file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/generic/include/half-builtins/*")
file(MAKE_DIRECTORY "${HALF_BUILTINS_INCLUDE_DIR}/half-builtins")
foreach(header IN LISTS headers)
  configure_file("${header}" "${HALF_BUILTINS_INCLUDE_DIR}/half-builtins/" COPYONLY)
endforeach()
add_library(half-builtins-headers INTERFACE)
target_include_directories(half-builtins-headers INTERFACE
  "$<BUILD_INTERFACE:${HALF_BUILTINS_INCLUDE_DIR}>" "$<INSTALL_INTERFACE:include>")

# From the bottom up. test/layering says which may include which.
add_subdirectory(support)
add_subdirectory(passes)
add_subdirectory(compiler)
add_subdirectory(opencl)
add_subdirectory(verify)
add_subdirectory(c-library)
add_subdirectory(generators)
add_subdirectory(tools)
