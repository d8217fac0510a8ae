# What other projects use: the installed prefix, its packages, and the same
# names for a project that adds this one as a subdirectory.
#
# The layout is that of the build tree and is not configurable, because the
# program and the layer find the bitcode relative to themselves.

set(library_dir lib/half-builtins)
set(package_dir lib/cmake/HalfBuiltins)

# The component `bitcode` needs only the build target half-builtins-bitcode.
foreach(name IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  set(stem "${HALF_BUILTINS_OUTPUT_DIR}/${name}")
  install(FILES "${stem}.bc" DESTINATION ${library_dir} COMPONENT bitcode)
  install(FILES "${stem}.spv" DESTINATION ${library_dir} COMPONENT bitcode OPTIONAL)
endforeach()
install(DIRECTORY generic/include/half-builtins DESTINATION include COMPONENT bitcode)
if(TARGET half-builtins-shared)
  set(c_library [[ -L${libdir} -lhalf-builtins]])
endif()
configure_file(cmake/half-builtins.pc.in half-builtins.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/half-builtins.pc"
  DESTINATION share/pkgconfig COMPONENT bitcode)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME tools)
install(DIRECTORY "${PROJECT_BINARY_DIR}/include/" DESTINATION include)
add_executable(HalfBuiltins::half-builtins ALIAS half-builtins)
install(TARGETS half-builtins EXPORT HalfBuiltinsTargets DESTINATION bin)
install(TARGETS half-builtins-finish DESTINATION bin)
if(TARGET half-builtins-audit)
  install(TARGETS half-builtins-audit DESTINATION lib)
endif()
foreach(name headers layer plugin shared static)
  if(TARGET half-builtins-${name})
    add_library(HalfBuiltins::${name} ALIAS half-builtins-${name})
    set_target_properties(half-builtins-${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS half-builtins-${name} EXPORT HalfBuiltinsTargets DESTINATION lib)
  endif()
endforeach()
install(DIRECTORY "${HALF_BUILTINS_OUTPUT_DIR}/runtime"
  DESTINATION ${library_dir} OPTIONAL)

include(CMakePackageConfigHelpers)
configure_package_config_file(cmake/HalfBuiltinsConfig.cmake.in
  package/HalfBuiltinsConfig.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS library_dir)
write_basic_package_version_file(package/HalfBuiltinsConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION ${package_dir})
install(FILES cmake/HalfBuiltinsKernel.cmake DESTINATION ${package_dir})
install(EXPORT HalfBuiltinsTargets NAMESPACE HalfBuiltins:: DESTINATION ${package_dir})

include(HalfBuiltinsKernel)
set(HalfBuiltins_LIBRARY_DIR "${HALF_BUILTINS_OUTPUT_DIR}" CACHE INTERNAL "")
set(HalfBuiltins_TARGETS "${HALF_BUILTINS_ENABLED_TARGETS}" CACHE INTERNAL "")
set(HalfBuiltins_LLVM_VERSION ${LLVM_VERSION_MAJOR} CACHE INTERNAL "")

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

install(FILES README.md DESTINATION share/doc/half-builtins OPTIONAL)
install(DIRECTORY docs examples DESTINATION share/doc/half-builtins)

set(llvm ${LLVM_VERSION_MAJOR})
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME half-builtins)
set(CPACK_PACKAGE_CONTACT "The half-builtins developers" CACHE STRING
  "The maintainer that packages name")
set(CPACK_PACKAGE_FILE_NAME
  "half-builtins-${PROJECT_VERSION}-llvm${llvm}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE llvm${llvm})
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "The library, the half-builtins program, and an OpenCL loader layer that adds\ncl_khr_fp16 to devices without it.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-${llvm}, llvm-${llvm}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libclc-${llvm}, lld-${llvm}, spirv-tools")
if(NOT "SPIRV" IN_LIST LLVM_TARGETS_TO_BUILD)
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", llvm-spirv-${llvm}")
endif()
include(CPack)
