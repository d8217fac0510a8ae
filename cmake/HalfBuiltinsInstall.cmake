# What other projects use: the installed prefix, its packages, and the same
# names for a project that adds this one as a subdirectory.
#
# The layout is that of the build tree and is not configurable, because the
# program and the layer find the bitcode relative to themselves.

set(include_dir include)
set(library_dir lib/half-builtins)
set(package_dir lib/cmake/HalfBuiltins)

# Does as install(), if the component was chosen.
function(half_builtins_install component)
  if(component IN_LIST HALF_BUILTINS_ENABLED_COMPONENTS)
    install(${ARGN} COMPONENT ${component})
  endif()
endfunction()

# Calls each of the named libraries that exists HalfBuiltins::<name>, here and in the
# package. Each component has a file in the package, so that any can be left out.
function(half_builtins_export component)
  set(targets)
  foreach(name IN LISTS ARGN)
    if(TARGET half-builtins-${name})
      add_library(HalfBuiltins::${name} ALIAS half-builtins-${name})
      set_target_properties(half-builtins-${name} PROPERTIES EXPORT_NAME ${name})
      list(APPEND targets half-builtins-${name})
    endif()
  endforeach()
  if(targets)
    half_builtins_install(${component}
      TARGETS ${targets} EXPORT HalfBuiltins-${component} DESTINATION lib)
    half_builtins_install(${component}
      EXPORT HalfBuiltins-${component} NAMESPACE HalfBuiltins:: DESTINATION ${package_dir})
  endif()
endfunction()

# The component `bitcode` needs only the build target half-builtins-bitcode.
foreach(name IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  set(stem "${HALF_BUILTINS_OUTPUT_DIR}/${name}")
  half_builtins_install(bitcode FILES "${stem}.bc" DESTINATION ${library_dir})
  half_builtins_install(bitcode FILES "${stem}.spv" DESTINATION ${library_dir} OPTIONAL)
endforeach()
half_builtins_install(bitcode DIRECTORY generic/include/half-builtins DESTINATION include)
half_builtins_export(bitcode headers)

set(c_library)
if(TARGET half-builtins-shared AND c-library IN_LIST HALF_BUILTINS_ENABLED_COMPONENTS)
  set(c_library [[ -L${libdir} -lhalf-builtins]])
endif()
configure_file(cmake/half-builtins.pc.in half-builtins.pc @ONLY)
half_builtins_install(bitcode
  FILES "${PROJECT_BINARY_DIR}/half-builtins.pc" DESTINATION share/pkgconfig)

include(CMakePackageConfigHelpers)
configure_package_config_file(cmake/HalfBuiltinsConfig.cmake.in
  package/HalfBuiltinsConfig.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS include_dir library_dir)
write_basic_package_version_file(package/HalfBuiltinsConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
half_builtins_install(bitcode
  DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION ${package_dir})

half_builtins_export(c-library shared static)

half_builtins_install(cuda DIRECTORY "${HALF_BUILTINS_INCLUDE_DIR}/" DESTINATION include)

half_builtins_export(layer layer)
if(TARGET half-builtins-audit)
  half_builtins_install(layer TARGETS half-builtins-audit DESTINATION lib)
endif()

half_builtins_export(passes passes)
half_builtins_install(passes DIRECTORY utils/tools/plugin/include/ DESTINATION include)

half_builtins_export(plugin plugin)

add_executable(HalfBuiltins::half-builtins ALIAS half-builtins)
half_builtins_install(tools TARGETS half-builtins EXPORT HalfBuiltins-tools DESTINATION bin)
half_builtins_install(tools
  EXPORT HalfBuiltins-tools NAMESPACE HalfBuiltins:: DESTINATION ${package_dir})
half_builtins_install(tools TARGETS half-builtins-finish DESTINATION bin)
half_builtins_install(tools FILES cmake/HalfBuiltinsKernel.cmake DESTINATION ${package_dir})
half_builtins_install(tools
  DIRECTORY "${HALF_BUILTINS_OUTPUT_DIR}/runtime" DESTINATION ${library_dir} OPTIONAL)

include(HalfBuiltinsKernel)
set(HalfBuiltins_LIBRARY_DIR "${HALF_BUILTINS_OUTPUT_DIR}" CACHE INTERNAL "")
set(HalfBuiltins_TARGETS "${HALF_BUILTINS_ENABLED_TARGETS}" CACHE INTERNAL "")
set(HalfBuiltins_LLVM_VERSION ${LLVM_VERSION_MAJOR} CACHE INTERNAL "")

if(NOT HALF_BUILTINS_IS_WHOLE)
  return()
endif()

half_builtins_install(tools FILES README.md DESTINATION share/doc/half-builtins OPTIONAL)
half_builtins_install(tools DIRECTORY docs examples DESTINATION share/doc/half-builtins)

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
if(NOT HALF_BUILTINS_HAS_SPIRV_BACK_END)
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", llvm-spirv-${llvm}")
endif()
include(CPack)
