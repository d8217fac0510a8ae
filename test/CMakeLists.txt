# The check-half-builtins target. Each folder below registers its suites with
# the functions defined here; CTest runs them side by side.

# Evaluates `condition` as if() does. If it is false, makes the check target
# fail with the name of the Debian package, and leaves the calling file.
macro(half_builtins_test_requires condition package)
  if(NOT ${condition})
    set_property(GLOBAL APPEND PROPERTY HALF_BUILTINS_MISSING_PACKAGES ${package})
    return()
  endif()
endmacro()

# half_builtins_add_suite(<name> COMMAND <argv>... [DEPENDS <target>...])
function(half_builtins_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;DEPENDS")
  add_test(NAME ${name} COMMAND ${arg_COMMAND} COMMAND_EXPAND_LISTS)
  set_property(GLOBAL APPEND PROPERTY HALF_BUILTINS_TEST_DEPENDS ${arg_DEPENDS})
endfunction()

# half_builtins_add_gtest(<name> SOURCES <file>... [LIBRARIES <target>...]
#                         [DEPENDS <target>...] [ARGUMENTS <word>...])
# Builds the GoogleTest program hb-test-<name> and runs it as the suite <name>.
function(half_builtins_add_gtest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;DEPENDS;ARGUMENTS")
  half_builtins_test_requires(GTest_FOUND libgtest-dev)
  add_executable(hb-test-${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_link_libraries(hb-test-${name}
    PRIVATE hb-host ${arg_LIBRARIES} GTest::gtest_main)
  # The libraries do the work, and GoogleTest's macros are slow to optimize.
  target_compile_options(hb-test-${name} PRIVATE -O0)
  half_builtins_add_suite(${name}
    COMMAND hb-test-${name} ${arg_ARGUMENTS} DEPENDS hb-test-${name} ${arg_DEPENDS})
endfunction()

# Adds a command whose output ends a successful run. CTest shows none of a suite
# that passes, so this is the place to say what was skipped.
function(half_builtins_add_epilogue)
  set_property(GLOBAL APPEND PROPERTY HALF_BUILTINS_TEST_EPILOGUE COMMAND ${ARGN})
endfunction()

enable_testing()
find_package(Python3 COMPONENTS Interpreter QUIET)
set(run_lit "${HALF_BUILTINS_LIT}")
# One that pip or conda installed names the only Python that has its package.
if(NOT HALF_BUILTINS_LIT MATCHES "/lit$")
  list(PREPEND run_lit "${Python3_EXECUTABLE}")
endif()

# These need nothing but LLVM's tools, so they serve any choice of components.
add_subdirectory(lit)
add_subdirectory(finish)
if(HALF_BUILTINS_IS_WHOLE)
  include_directories(.)
  find_package(GTest CONFIG QUIET)
  add_subdirectory(exec)
  add_subdirectory(estimates)
  add_subdirectory(unit/nvidia)
  add_subdirectory(unit/reference)
  add_subdirectory(unit/compiler)
  add_subdirectory(layer)
  add_subdirectory(differential)
  add_subdirectory(tools)
  add_subdirectory(front-ends)
  add_subdirectory(corpus)
  add_subdirectory(layering)
  add_subdirectory(bench)
endif()

get_property(missing GLOBAL PROPERTY HALF_BUILTINS_MISSING_PACKAGES)
if(missing)
  list(REMOVE_DUPLICATES missing)
  list(JOIN missing " " missing)
  add_custom_target(check-half-builtins
    COMMAND "${CMAKE_COMMAND}" -E echo
      "error: the tests need these packages; install them and run cmake again: ${missing}"
    COMMAND "${CMAKE_COMMAND}" -E false
    VERBATIM)
  return()
endif()

get_property(epilogue GLOBAL PROPERTY HALF_BUILTINS_TEST_EPILOGUE)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
add_custom_target(check-half-builtins
  COMMAND "${CMAKE_CTEST_COMMAND}" --output-on-failure --no-tests=error
    --parallel ${cores}
  ${epilogue}
  USES_TERMINAL VERBATIM)
get_property(depends GLOBAL PROPERTY HALF_BUILTINS_TEST_DEPENDS)
if(depends)
  add_dependencies(check-half-builtins ${depends} ${HALF_BUILTINS_LIT_TARGETS})
endif()
