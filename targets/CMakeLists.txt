# Every folder with a target.cmake is a target.
file(GLOB descriptions RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
  */target.cmake)
set(known)
foreach(description IN LISTS descriptions)
  include("${CMAKE_CURRENT_SOURCE_DIR}/${description}")
  cmake_path(GET description PARENT_PATH name)
  list(APPEND known ${name})
endforeach()
list(SORT known)

set(HALF_BUILTINS_TARGETS all CACHE STRING "The targets to build, or all")
string(REGEX MATCHALL "[^;, ]+" enabled "${HALF_BUILTINS_TARGETS}")
if(NOT enabled OR "all" IN_LIST enabled)
  set(enabled)
  foreach(name IN LISTS known)
    half_builtins_target_property(back_end ${name} BACK_END)
    if(NOT back_end OR back_end IN_LIST LLVM_TARGETS_TO_BUILD)
      list(APPEND enabled ${name})
    else()
      message(STATUS "half-builtins: leaving out ${name}, since this LLVM has no "
        "back end for ${back_end}")
    endif()
  endforeach()
endif()
list(REMOVE_DUPLICATES enabled)

set(unity_file "${CMAKE_CURRENT_BINARY_DIR}/library.cl")
half_builtins_write_unity_file("${unity_file}")

add_custom_target(half-builtins-bitcode ALL)
foreach(name IN LISTS enabled)
  if(NOT name IN_LIST known)
    list(JOIN known ", " choices)
    message(FATAL_ERROR "HALF_BUILTINS_TARGETS names the unknown target "
      "'${name}'. The targets are ${choices}.")
  endif()
  half_builtins_add_library(${name} "${unity_file}")
  add_dependencies(half-builtins-bitcode half-builtins-${name})
endforeach()

set(HALF_BUILTINS_KNOWN_TARGETS ${known} PARENT_SCOPE)
set(HALF_BUILTINS_ENABLED_TARGETS ${enabled} PARENT_SCOPE)
