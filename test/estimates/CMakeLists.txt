# The proof of the fast paths for every estimate within its bound, and of the
# signs of zeros for any fma. The headers here hide the generic ones, as a
# target's would.

half_builtins_test_requires(GTest_FOUND libgtest-dev)
if(NOT TARGET half-builtins-static OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  message(STATUS "half-builtins: not testing estimates, which needs the C library for x86-64")
  return()
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Functions.def)
file(STRINGS Functions.def sources REGEX "^[A-Z]")
list(TRANSFORM sources REPLACE "^[A-Z]+.([a-z0-9_]+).*" "#include \"math/\\1.cl\"\n")
string(JOIN "" sources ${sources})
file(CONFIGURE OUTPUT sources.cl CONTENT "${sources}")

half_builtins_library_flags(flags x86_64-v3)
# The portable sources, without that target's tables.
list(FILTER flags EXCLUDE REGEX "^-I.*/targets/")

# Compiles <name>.cl to <name>.o, with further flags ahead of the library's.
function(add_probes name)
  add_custom_command(OUTPUT ${name}.o
    COMMAND "${HALF_BUILTINS_CLANG}" ${ARGN} -I. ${flags}
      -MD -MF ${name}.d -MQ "${CMAKE_CURRENT_BINARY_DIR}/${name}.o"
      "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cl" -o ${name}.bc
    COMMAND prepare-builtins ${name}.bc --standalone=${name}.prepared.bc -o /dev/null
    COMMAND "${HALF_BUILTINS_LLC}" -relocation-model=pic -filetype=obj ${name}.prepared.bc
      -o ${name}.o
    DEPENDS ${name}.cl prepare-builtins DEPFILE ${name}.d VERBATIM)
endfunction()

add_probes(Probes -DWIDTH=8 "-I${CMAKE_CURRENT_SOURCE_DIR}")

set(root "${PROJECT_SOURCE_DIR}/generic/lib")
file(GLOB sources RELATIVE "${root}" CONFIGURE_DEPENDS
  "${root}/math/*.cl" "${root}/common/*.cl" "${root}/geometric/*.cl" "${root}/relational/*.cl")
list(TRANSFORM sources REPLACE ".+" "#include <\\0>\n")
string(JOIN "" sources ${sources})
file(CONFIGURE OUTPUT computing.cl CONTENT "${sources}")
add_probes(Zeros -DWIDTH=4 "-I${CMAKE_CURRENT_SOURCE_DIR}/zeros"
  "-I${PROJECT_SOURCE_DIR}/targets/spirv64")

add_executable(hb-test-estimates EXCLUDE_FROM_ALL
  EstimatesTest.cpp Probes.o Zeros.o ZerosTest.cpp)
target_link_libraries(hb-test-estimates PRIVATE half-builtins-static hb-compiler GTest::gtest)
half_builtins_add_suite(estimates COMMAND hb-test-estimates DEPENDS hb-test-estimates)
add_custom_target(check-half-builtins-estimates COMMAND hb-test-estimates --stride=1
  USES_TERMINAL)
