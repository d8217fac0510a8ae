# The proof of the shortcuts for every estimate within its bound. The headers here
# hide the generic ones, as a target's would.

half_builtins_test_requires(GTest_FOUND libgtest-dev)
if(NOT TARGET half-builtins-static OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  message(STATUS "half-builtins: not testing estimates, which needs the C library for x86-64")
  return()
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Functions.def)
file(STRINGS Functions.def sources REGEX "^[A-Z]")
list(TRANSFORM sources REPLACE "^[A-Z]+.([a-z0-9]+).*" "#include \"math/\\1.cl\"\n")
string(JOIN "" sources ${sources})
file(CONFIGURE OUTPUT sources.cl CONTENT "${sources}")

half_builtins_library_flags(flags x86_64-v3)
# The portable sources, without that target's tables.
list(FILTER flags EXCLUDE REGEX "^-I.*/targets/")
add_custom_command(OUTPUT Probes.o
  COMMAND "${HALF_BUILTINS_CLANG}" "-I${CMAKE_CURRENT_SOURCE_DIR}" -I. ${flags} -DWIDTH=8
    -MD -MF Probes.d -MQ "${CMAKE_CURRENT_BINARY_DIR}/Probes.o"
    "${CMAKE_CURRENT_SOURCE_DIR}/Probes.cl" -o Probes.bc
  COMMAND prepare-builtins Probes.bc --standalone=Prepared.bc -o /dev/null
  COMMAND "${HALF_BUILTINS_LLC}" -relocation-model=pic -filetype=obj Prepared.bc -o Probes.o
  DEPENDS Probes.cl prepare-builtins DEPFILE Probes.d VERBATIM)

add_executable(hb-test-estimates EXCLUDE_FROM_ALL EstimatesTest.cpp Probes.o)
target_link_libraries(hb-test-estimates PRIVATE half-builtins-static hb-toolchain GTest::gtest)
half_builtins_add_suite(estimates COMMAND hb-test-estimates DEPENDS hb-test-estimates)
add_custom_target(check-half-builtins-estimates COMMAND hb-test-estimates --stride=1
  USES_TERMINAL)
