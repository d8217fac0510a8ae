# The facts about a target, which stand in its target.cmake and nowhere else.

# Describes the target whose folder holds the calling file.
#
#   BASE           Another target, whose facts and files apply where this one
#                  has none.
#   TRIPLE         The LLVM triple.
#   BACK_END       The back end that it needs, as LLVM_TARGETS_TO_BUILD names it.
#   CPU            The oldest processor, and the default one, if any.
#   SOLE_CPU       The only processor on which its results are right, if CPU says
#                  no more than which instructions it has.
#   NEEDS          The processor's features that the library uses, as Linux
#                  names them.
#   FLAGS          Further clang flags, which a kernel needs too.
#   LIBRARY_FLAGS  Clang flags for the library alone.
#   SPIRV          Also write the library as a SPIR-V module.
#   RUNS_ON        How the tests run it: on this Processor (the default),
#                  Retargeted to this processor, or on an OpenCL Driver.
#   HOSTS          The targets to which it may be retargeted, the best first.
#   EMULATOR       The command that runs a Linux program for it elsewhere.
#   SYSTEM_CALL    For that program, the instructions of a function that takes six
#                  arguments and then the number of a system call.
#
# A file runtime.cl in the folder is linked together with libclc.
function(half_builtins_target)
  set(values TRIPLE BACK_END CPU SOLE_CPU BASE RUNS_ON)
  set(lists FLAGS LIBRARY_FLAGS NEEDS HOSTS EMULATOR SYSTEM_CALL)
  cmake_parse_arguments(PARSE_ARGV 0 arg SPIRV "${values}" "${lists}")
  cmake_path(GET CMAKE_CURRENT_LIST_DIR FILENAME name)
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "targets/${name}: unknown keyword ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(arg_BASE AND NOT EXISTS "${PROJECT_SOURCE_DIR}/targets/${arg_BASE}/target.cmake")
    message(FATAL_ERROR "targets/${name}: there is no target ${arg_BASE} to be its BASE")
  endif()
  if(NOT arg_RUNS_ON AND NOT arg_BASE)
    set(arg_RUNS_ON Processor)
  endif()
  if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/runtime.cl")
    set(arg_RUNTIME ${name})
  endif()
  set(arg_BITCODE "${HALF_BUILTINS_OUTPUT_DIR}/${name}.bc")
  foreach(key IN LISTS values lists ITEMS SPIRV RUNTIME BITCODE)
    set_property(GLOBAL PROPERTY half_builtins.${name}.${key} "${arg_${key}}")
  endforeach()
endfunction()

# Sets `out` to a target and its bases, nearest first.
function(half_builtins_target_lineage out name)
  set(lineage)
  while(name)
    list(APPEND lineage ${name})
    get_property(name GLOBAL PROPERTY half_builtins.${name}.BASE)
  endwhile()
  set(${out} "${lineage}" PARENT_SCOPE)
endfunction()

function(half_builtins_target_property out name key)
  half_builtins_target_lineage(lineage ${name})
  foreach(member IN LISTS lineage)
    get_property(value GLOBAL PROPERTY half_builtins.${member}.${key})
    if(NOT "${value}" STREQUAL "")
      break()
    endif()
  endforeach()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Sets `out` to the files of a target and its bases. One in a subfolder must hide
# a generic file, or its name is misspelt; a target's own headers lie at the top.
function(half_builtins_target_overrides out name)
  half_builtins_target_lineage(lineage ${name})
  set(generic "${PROJECT_SOURCE_DIR}/generic")
  set(overrides)
  foreach(member IN LISTS lineage)
    set(root "${PROJECT_SOURCE_DIR}/targets/${member}")
    file(GLOB_RECURSE files RELATIVE "${root}" CONFIGURE_DEPENDS "${root}/*.h" "${root}/*.cl")
    foreach(file IN LISTS files)
      if(NOT file MATCHES "^([^/]*\\.h|runtime\\.cl)$" AND
         NOT EXISTS "${generic}/include/${file}" AND NOT EXISTS "${generic}/lib/${file}")
        message(FATAL_ERROR "targets/${member}/${file} hides no file of "
          "generic/include or generic/lib")
      endif()
      list(APPEND overrides ${member}/${file})
    endforeach()
  endforeach()
  set(${out} "${overrides}" PARENT_SCOPE)
endfunction()
