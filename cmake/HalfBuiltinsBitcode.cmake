# Builds the library for a target.

include(HalfBuiltinsTarget)

set(HALF_BUILTINS_WIDTHS 1 2 3 4 8 16)
set(HALF_BUILTINS_OUTPUT_DIR "${PROJECT_BINARY_DIR}/lib/half-builtins")

# Sets `out` to the clang flags that compile the library's sources for a target.
# A file in the target's folder hides the generic one of the same name.
function(half_builtins_library_flags out name)
  half_builtins_target_property(triple ${name} TRIPLE)
  half_builtins_target_property(target_flags ${name} FLAGS)
  half_builtins_target_property(library_flags ${name} LIBRARY_FLAGS)
  set(flags -target ${triple} ${target_flags} ${library_flags})
  half_builtins_target_lineage(lineage ${name})
  list(TRANSFORM lineage PREPEND "-I${PROJECT_SOURCE_DIR}/targets/")
  list(APPEND flags ${lineage})
  list(APPEND flags
    "-I${PROJECT_SOURCE_DIR}/generic/include" "-I${PROJECT_SOURCE_DIR}/generic/lib"
    -x cl -cl-std=CL3.0 -Xclang -cl-ext=+all
    # Without clang's declarations, no call reaches another library by accident.
    -cl-no-stdinc -include prelude.h
    -cl-fp32-correctly-rounded-divide-sqrt -ffp-contract=off
    # Programs give vload_half and its kin arrays of other types.
    -fno-strict-aliasing
    -flax-vector-conversions=none -fno-builtin -Wall -Wextra -Wno-psabi
    -Wno-bitwise-conditional-parentheses # `&` and `|` are the logic of masks.
    # prepare-builtins optimizes, once it has lowered the intrinsics.
    -O2 -Xclang -disable-llvm-passes -emit-llvm -c)
  if(HALF_BUILTINS_WERROR)
    list(APPEND flags -Werror)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Writes one file that includes every source, since clang takes longer to start
# than to compile a function.
function(half_builtins_write_unity_file path)
  set(root "${PROJECT_SOURCE_DIR}/generic/lib")
  file(GLOB_RECURSE sources RELATIVE "${root}" CONFIGURE_DEPENDS "${root}/*.cl")
  list(TRANSFORM sources REPLACE ".+" "#include <\\0>\n")
  string(JOIN "" content ${sources})
  file(CONFIGURE OUTPUT "${path}" CONTENT "${content}")
endfunction()

# Sets `out` to the command that translates bitcode to SPIR-V, less its files,
# or to nothing if this LLVM has no way to.
function(half_builtins_spirv_translator out)
  find_program(HALF_BUILTINS_LLVM_SPIRV llvm-spirv-${LLVM_VERSION_MAJOR}
    HINTS "${LLVM_TOOLS_BINARY_DIR}")
  find_program(HALF_BUILTINS_LLVM_SPIRV llvm-spirv
    HINTS "${LLVM_TOOLS_BINARY_DIR}" NO_DEFAULT_PATH)
  mark_as_advanced(HALF_BUILTINS_LLVM_SPIRV)
  if(HALF_BUILTINS_HAS_SPIRV_BACK_END)
    set(${out} "${HALF_BUILTINS_LLC}" -O0 -filetype=obj PARENT_SCOPE)
  elseif(HALF_BUILTINS_LLVM_SPIRV)
    set(${out} "${HALF_BUILTINS_LLVM_SPIRV}" PARENT_SCOPE)
  else()
    message(WARNING "This LLVM has no SPIR-V back end, so the build writes no "
      ".spv file. Install the package llvm-spirv-${LLVM_VERSION_MAJOR} to get one.")
  endif()
endfunction()

# Adds the CMake target hb-<name>-runtime, which compiles `source` to
# runtime/<name>.bc. Further arguments go to clang.
function(half_builtins_add_runtime name source)
  set(bitcode "${HALF_BUILTINS_OUTPUT_DIR}/runtime/${name}.bc")
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${name}-runtime.d")
  file(MAKE_DIRECTORY "${HALF_BUILTINS_OUTPUT_DIR}/runtime")
  add_custom_command(OUTPUT "${bitcode}"
    COMMAND "${HALF_BUILTINS_CLANG}" ${ARGN} -O2 -c -emit-llvm "${source}"
      -MD -MF "${depfile}" -o "${bitcode}"
    DEPENDS "${source}" ${HALF_BUILTINS_CLANG_TARGETS}
    DEPFILE "${depfile}"
    COMMENT "Compiling runtime/${name}.bc" VERBATIM)
  add_custom_target(hb-${name}-runtime DEPENDS "${bitcode}")
endfunction()

# Adds the CMake target half-builtins-<name>, which builds <name>.bc.
function(half_builtins_add_library name unity_file)
  half_builtins_library_flags(flags ${name})
  half_builtins_target_property(bitcode ${name} BITCODE)
  half_builtins_target_property(spirv ${name} SPIRV)
  set(directory "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  file(MAKE_DIRECTORY "${directory}" "${HALF_BUILTINS_OUTPUT_DIR}")

  # No depfile names a file that would hide a generic one, had it existed.
  half_builtins_target_overrides(overrides ${name})
  file(CONFIGURE OUTPUT "${directory}/files.txt" CONTENT "${overrides}")

  set(units)
  foreach(width IN LISTS HALF_BUILTINS_WIDTHS)
    set(unit "${directory}/width${width}.bc")
    add_custom_command(OUTPUT "${unit}"
      COMMAND "${HALF_BUILTINS_CLANG}" ${flags} -DWIDTH=${width}
              -MD -MF "${unit}.d" -o "${unit}" "${unity_file}"
      DEPENDS "${unity_file}" "${directory}/files.txt" ${HALF_BUILTINS_CLANG_TARGETS}
      DEPFILE "${unit}.d"
      COMMENT "Compiling ${name}, width ${width}"
      VERBATIM)
    list(APPEND units "${unit}")
  endforeach()

  set(outputs "${bitcode}")
  set(standalone)
  set(translate)
  set(translator)
  set(tools prepare-builtins)
  if(spirv)
    half_builtins_spirv_translator(translator)
  endif()
  if(translator)
    set(module "${HALF_BUILTINS_OUTPUT_DIR}/${name}.spv")
    list(APPEND outputs "${module}")
    set(standalone "--standalone=${directory}/standalone.bc")
    set(translate COMMAND ${translator} "${directory}/standalone.bc" -o "${module}")
    list(APPEND tools ${HALF_BUILTINS_LLC_TARGETS})
  endif()

  add_custom_command(OUTPUT ${outputs}
    COMMAND prepare-builtins ${standalone} -o "${bitcode}" --scalar ${units}
    ${translate}
    DEPENDS ${tools} ${units}
    COMMENT "Linking ${name}.bc"
    VERBATIM)

  half_builtins_target_property(runtime ${name} RUNTIME)
  if(runtime AND NOT TARGET hb-${runtime}-runtime)
    half_builtins_target_property(triple ${runtime} TRIPLE)
    half_builtins_target_property(flags ${runtime} FLAGS)
    half_builtins_target_property(library_flags ${runtime} LIBRARY_FLAGS)
    # The kernel's pipeline optimizes, once it has answered the runtime's questions.
    half_builtins_add_runtime(${runtime} "${PROJECT_SOURCE_DIR}/targets/${runtime}/runtime.cl"
      --target=${triple} ${flags} ${library_flags} -cl-std=CL2.0
      -Xclang -disable-llvm-passes)
  endif()
  add_custom_target(half-builtins-${name} DEPENDS ${outputs})
  if(runtime)
    add_dependencies(half-builtins-${name} hb-${runtime}-runtime)
  endif()
endfunction()
