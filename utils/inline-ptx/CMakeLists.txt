# Writes runtime/<target>.h, which is each NVPTX library as OpenCL C.

add_executable(write-inline-ptx EXCLUDE_FROM_ALL
  Assembly.cpp Builtin.cpp Main.cpp Overload.cpp ../toolchain/Signature.cpp)
target_link_libraries(write-inline-ptx PRIVATE hb-llvm)
set_target_properties(write-inline-ptx PROPERTIES UNITY_BUILD ON)

add_custom_target(hb-inline-ptx)
foreach(name IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  foreach(key TRIPLE CPU BITCODE)
    half_builtins_target_property(${key} ${name} ${key})
  endforeach()
  if(TRIPLE MATCHES "^nvptx")
    set(source "${HALF_BUILTINS_OUTPUT_DIR}/runtime/${name}.h")
    add_custom_command(OUTPUT "${source}"
      COMMAND write-inline-ptx --cpu=${CPU} "${BITCODE}" -o "${source}"
      DEPENDS write-inline-ptx half-builtins-${name} "${BITCODE}"
      COMMENT "Writing runtime/${name}.h" VERBATIM)
    target_sources(hb-inline-ptx PRIVATE "${source}")
  endif()
endforeach()
