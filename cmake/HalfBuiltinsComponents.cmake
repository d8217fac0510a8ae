# The components, which are the parts of the project that a build can choose to make
# and install. One that is not chosen is still made when something depends on it, but
# for the layer: without that, the build does not look for OpenCL or MPFR.

# Sets HALF_BUILTINS_ENABLED_COMPONENTS, and HALF_BUILTINS_IS_WHOLE if this is the top
# project and has them all.
function(half_builtins_choose_components)
  set(known bitcode c-library cuda layer passes plugin tools)
  set(default bitcode)
  if(PROJECT_IS_TOP_LEVEL)
    set(default all)
  endif()
  list(JOIN known ", " choices)
  set(HALF_BUILTINS_COMPONENTS ${default} CACHE STRING
    "What to build and install: all, or some of ${choices}")

  string(REGEX MATCHALL "[^;, ]+" enabled "bitcode;${HALF_BUILTINS_COMPONENTS}")
  list(TRANSFORM enabled REPLACE "^all$" "${known}")
  list(TRANSFORM enabled REPLACE "^layer$" "layer;tools")
  # This flattens the lists that have just become elements.
  set(enabled ${enabled})
  list(REMOVE_DUPLICATES enabled)
  list(SORT enabled)
  foreach(name IN LISTS enabled)
    if(NOT name IN_LIST known)
      message(FATAL_ERROR "HALF_BUILTINS_COMPONENTS names the unknown component "
        "'${name}'. The components are ${choices}.")
    endif()
  endforeach()

  set(is_whole OFF)
  if(PROJECT_IS_TOP_LEVEL AND enabled STREQUAL known)
    set(is_whole ON)
  endif()
  set(HALF_BUILTINS_IS_WHOLE ${is_whole} PARENT_SCOPE)
  set(HALF_BUILTINS_ENABLED_COMPONENTS ${enabled} PARENT_SCOPE)
endfunction()

# Makes the chosen components part of `all`. A target that the machine lacks a package
# for does not exist, and its folder has said so.
function(half_builtins_build_components)
  set(of_bitcode half-builtins-bitcode)
  set(of_c-library half-builtins-shared half-builtins-static)
  set(of_cuda hb-inline-ptx)
  set(of_layer half-builtins-layer)
  set(of_passes half-builtins-passes)
  set(of_plugin half-builtins-plugin)
  set(of_tools half-builtins)
  add_custom_target(half-builtins-components ALL)
  foreach(name IN LISTS HALF_BUILTINS_ENABLED_COMPONENTS)
    foreach(target IN LISTS of_${name})
      if(TARGET ${target})
        add_dependencies(half-builtins-components ${target})
      endif()
    endforeach()
  endforeach()
endfunction()

half_builtins_choose_components()
