# Writes runtime/<target>.h, which is each NVPTX library as OpenCL C, and
# <half-builtins/cuda.h>, which is the same as CUDA C++.

add_executable(write-inline-ptx EXCLUDE_FROM_ALL
  Assembly.cpp Body.cpp Builtin.cpp Cuda.cpp Json.cpp Main.cpp Overload.cpp)
target_link_libraries(write-inline-ptx PRIVATE hb-support hb-llvm)
set_target_properties(write-inline-ptx PROPERTIES HB_HAS_LLVM ON UNITY_BUILD ON)

set(headers "${HALF_BUILTINS_INCLUDE_DIR}/half-builtins")
add_custom_target(hb-inline-ptx ALL)
foreach(name IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  foreach(key TRIPLE CPU BITCODE)
    half_builtins_target_property(${key} ${name} ${key})
  endforeach()
  if(TRIPLE MATCHES "^nvptx")
    set(source "${HALF_BUILTINS_OUTPUT_DIR}/runtime/${name}.h")
    configure_file(cuda.h "${headers}/cuda.h" COPYONLY)
    file(MAKE_DIRECTORY "${headers}/cuda")
    set(json "${CMAKE_CURRENT_BINARY_DIR}/${name}.json")
    set_property(TARGET hb-inline-ptx APPEND PROPERTY HB_JSON_FILES "${json}")
    add_custom_command(OUTPUT "${source}" "${headers}/cuda/${name}.h" "${json}"
      COMMAND write-inline-ptx --cpu=${CPU} "${BITCODE}" -o "${source}"
        "--cuda=${headers}/cuda/${name}.h" "--json=${json}"
      DEPENDS write-inline-ptx half-builtins-${name} "${BITCODE}"
      COMMENT "Writing runtime/${name}.h" VERBATIM)
    target_sources(hb-inline-ptx PRIVATE "${source}")
  endif()
endforeach()
