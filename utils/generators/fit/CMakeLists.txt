# The generator of the files under constants/. A normal build does not run it.
find_path(HALF_BUILTINS_MPREAL_INCLUDE_DIR mpreal.h)
mark_as_advanced(HALF_BUILTINS_MPREAL_INCLUDE_DIR)
if(NOT HALF_BUILTINS_MPREAL_INCLUDE_DIR OR NOT TARGET hb-reference OR NOT TARGET hb-opencl)
  add_custom_target(half-builtins-fit
    COMMAND "${CMAKE_COMMAND}" -E echo
      "half-builtins-fit needs the packages libmpfrc++-dev, ocl-icd-opencl-dev and opencl-clhpp-headers."
    COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
  return()
endif()

# The tool compiles each function as the library does, from the source folder.
set(rows "")
foreach(name IN LISTS HALF_BUILTINS_KNOWN_TARGETS)
  half_builtins_library_flags(flags ${name})
  string(REPLACE "${PROJECT_SOURCE_DIR}/" "" flags "${flags}")
  list(JOIN flags "\", \"" flags)
  string(APPEND rows "{\"${name}\", {\"${flags}\"}},\n")
endforeach()
file(CONFIGURE OUTPUT LibraryFlags.inc CONTENT "${rows}")

add_executable(half-builtins-fit EXCLUDE_FROM_ALL
  Cases.cpp Constants.cpp Main.cpp Probe.cpp Recipes.cpp Search.cpp Seed.cpp)
target_include_directories(half-builtins-fit PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(half-builtins-fit SYSTEM
  PRIVATE "${HALF_BUILTINS_MPREAL_INCLUDE_DIR}")
target_link_libraries(half-builtins-fit PRIVATE hb-reference hb-opencl)
add_dependencies(half-builtins-fit half-builtins-finish prepare-builtins)
# In one translation unit, OpenCL's namespace cl would clash with LLVM's.
set_source_files_properties(Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_target(check-half-builtins-tables
  COMMAND half-builtins-fit --check --source "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
