# Compiles each contestant's kernels into lib/half-builtins-bench, and lists
# them in manifest.json there. The target bench-kernels-<target> builds those of
# one target of the library.

set(kernel_dir "${PROJECT_BINARY_DIR}/lib/half-builtins-bench")
set(builtins_cl "${CMAKE_CURRENT_SOURCE_DIR}/builtins.cl")
set(include_flag "-I${PROJECT_SOURCE_DIR}/generic/include")
set(c_library ${include_flag} $<TARGET_FILE:half-builtins-shared> "-Wl,-rpath,$ORIGIN/..")
set(our_note "${PROJECT_VERSION}, clang ${LLVM_PACKAGE_VERSION}")
file(GLOB shared_sources *.h *.cl nvidia/*.h ../*.def
  "${PROJECT_SOURCE_DIR}/generic/include/half-builtins/*")

# Calls that are left in a loop would only slow a peer down.
set(inline_everything -mllvm -inline-threshold=100000)

# add_kernels(<file> [DEPENDS <input>...] COMMAND <argv>... [COMMAND ...])
# The commands run in kernel_dir.
function(add_kernels file)
  add_custom_command(OUTPUT "${kernel_dir}/${file}" ${ARGN}
    DEPENDS ${shared_sources} WORKING_DIRECTORY "${kernel_dir}" VERBATIM)
endfunction()

# Compiles a C file with the flags in shared_object.
function(add_float_loops file source)
  add_kernels(${file} DEPENDS ${source}
    COMMAND "${HALF_BUILTINS_CLANG}" ${shared_object} -fno-plt
      "${CMAKE_CURRENT_SOURCE_DIR}/${source}" ${ARGN} -o ${file})
endfunction()

# Enters a contestant in the table named by the variables suite, target and
# form. One without a file is skipped, for the reason in `note`.
function(enter name note file)
  set_property(DIRECTORY APPEND PROPERTY entries "{\"suite\": \"${suite}\", \
\"target\": \"${target}\", \"form\": \"${form}\", \"name\": \"${name}\", \
\"note\": \"${note}\", \"file\": \"${file}\"}")
  if(file)
    set_property(DIRECTORY APPEND PROPERTY files-${target} "${kernel_dir}/${file}")
  endif()
endfunction()

# Sets triple, cpu, flags and bitcode for `target`, and `link` to the flags that
# link its library.
macro(describe_target)
  foreach(key TRIPLE CPU FLAGS BITCODE)
    string(TOLOWER ${key} variable)
    half_builtins_target_property(${variable} ${target} ${key})
  endforeach()
  set(link -Xclang -mlink-builtin-bitcode -Xclang "${bitcode}")
endmacro()

add_custom_target(bench-kernels)
include(Peers.cmake)
foreach(target IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  describe_target()
  if(target MATCHES "^x86_64-v" AND CMAKE_HOST_SYSTEM_PROCESSOR STREQUAL x86_64)
    include(Cpu.cmake)
  elseif(target MATCHES "^nvptx64")
    include(nvidia/Nvidia.cmake)
  elseif(target STREQUAL amdgcn)
    include(Amdgcn.cmake)
  elseif(target STREQUAL spirv64)
    include(OpenCL.cmake)
  endif()
endforeach()

if(TARGET half-builtins-shared AND CMAKE_HOST_SYSTEM_PROCESSOR STREQUAL x86_64)
  include(Arrays.cmake)
endif()
include(Programs.cmake)

set(suite link)
set(target "every target")
set(form "compile time")
configure_file(small.cl "${kernel_dir}/small.cl" COPYONLY)
enter(half-builtins "${our_note}" small.cl)

foreach(target IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  add_dependencies(bench-kernels half-builtins-${target})
  get_property(files DIRECTORY PROPERTY files-${target})
  if(files)
    add_custom_target(bench-kernels-${target} DEPENDS ${files})
    add_dependencies(bench-kernels-${target} half-builtins-${target})
    add_dependencies(bench-kernels bench-kernels-${target})
  endif()
endforeach()

get_property(entries DIRECTORY PROPERTY entries)
list(JOIN entries ",\n" entries)
file(CONFIGURE OUTPUT "${kernel_dir}/manifest.json" CONTENT "[${entries}]\n")
