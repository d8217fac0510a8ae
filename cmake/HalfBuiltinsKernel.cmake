# half_builtins_add_kernel(<name> TARGET <target> SOURCE <kernel.cl> OUTPUT <file>
#                          [CPU <processor>] [CLANG <program>] [FLAGS <flag>...])
#
# Adds the build target <name>, which compiles a kernel and links the library
# into it. The extension of OUTPUT chooses the format, as for `half-builtins
# compile`. FLAGS go to clang. A relative SOURCE is in the current source
# directory, and a relative OUTPUT in the current binary directory.
function(half_builtins_add_kernel name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;SOURCE;OUTPUT;CPU;CLANG" FLAGS)
  if(NOT arg_TARGET OR NOT arg_SOURCE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: half_builtins_add_kernel(<name> TARGET <target> "
      "SOURCE <file> OUTPUT <file> [CPU <name>] [CLANG <program>] [FLAGS <flag>...])")
  endif()
  if(NOT arg_TARGET IN_LIST HalfBuiltins_TARGETS)
    list(JOIN HalfBuiltins_TARGETS ", " choices)
    message(FATAL_ERROR
      "half-builtins has no library for '${arg_TARGET}'. It has ${choices}.")
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET arg_OUTPUT PARENT_PATH directory)
  set(options --target ${arg_TARGET})
  if(arg_CPU)
    list(APPEND options --cpu ${arg_CPU})
  endif()
  if(arg_CLANG)
    list(APPEND options --clang "${arg_CLANG}")
  endif()

  add_custom_command(OUTPUT "${arg_OUTPUT}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${directory}"
    COMMAND HalfBuiltins::half-builtins compile ${options} "${arg_SOURCE}"
      -o "${arg_OUTPUT}" -- ${arg_FLAGS} -MD -MF "${arg_OUTPUT}.d" -MQ "${arg_OUTPUT}"
    DEPENDS HalfBuiltins::half-builtins "${arg_SOURCE}"
      "${HalfBuiltins_LIBRARY_DIR}/${arg_TARGET}.bc"
    DEPFILE "${arg_OUTPUT}.d"
    COMMENT "Compiling the kernel ${name} for ${arg_TARGET}"
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${arg_OUTPUT}")
  # As a subproject, the library is part of the same build.
  if(TARGET half-builtins-${arg_TARGET})
    add_dependencies(${name} half-builtins-${arg_TARGET})
  endif()
endfunction()
