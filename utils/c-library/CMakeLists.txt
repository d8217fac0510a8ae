# libhalf-builtins.a and .so: the host's targets as a library for C and C++.

# The host's targets, each after a count of what it needs.
set(ranked)
foreach(name IN LISTS HALF_BUILTINS_ENABLED_TARGETS)
  half_builtins_target_property(triple ${name} TRIPLE)
  half_builtins_target_property(needs ${name} NEEDS)
  list(LENGTH needs count)
  if(triple MATCHES "^${CMAKE_SYSTEM_PROCESSOR}-")
    list(APPEND ranked ${count}:${name})
  endif()
endforeach()
list(SORT ranked COMPARE NATURAL ORDER DESCENDING)
if(NOT ranked MATCHES "(^|;)0:")
  message(STATUS "half-builtins: leaving out the C library, which needs the target "
    "${CMAKE_SYSTEM_PROCESSOR}")
  return()
endif()
list(TRANSFORM ranked REPLACE "^[0-9]+:" "" OUTPUT_VARIABLE names)

set(rows "")
set(objects)
foreach(name IN LISTS names)
  string(MAKE_C_IDENTIFIER "__hb_table_${name}" table)
  half_builtins_target_property(needs ${name} NEEDS)
  list(TRANSFORM needs TOUPPER)
  list(TRANSFORM needs REPLACE ".+" " && HB_HAS(\\0)")
  string(JOIN "" condition true ${needs})
  string(APPEND rows "HB_TARGET(\"${name}\", ${table}, ${condition})\n")

  half_builtins_target_property(bitcode ${name} BITCODE)
  set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}.o")
  add_custom_command(OUTPUT "${object}"
    COMMAND half-builtins compile --target ${name} "${CMAKE_CURRENT_SOURCE_DIR}/Table.cpp"
      -o "${object}" -DHB_TABLE=${table} "-I${PROJECT_SOURCE_DIR}/utils"
      "-I${PROJECT_SOURCE_DIR}/generic/include"
      -- -x c++ -std=c++20 -fno-exceptions -fno-vectorize -fno-unroll-loops -Wall -Wextra
      $<$<BOOL:${HALF_BUILTINS_WERROR}>:-Werror> -MD -MF "${object}.d" -MQ "${object}"
    DEPENDS half-builtins half-builtins-finish half-builtins-${name} "${bitcode}" Table.cpp
    DEPFILE "${object}.d"
    COMMENT "Compiling the C library for ${name}" VERBATIM COMMAND_EXPAND_LISTS)
  list(APPEND objects "${object}")
endforeach()
file(CONFIGURE OUTPUT Targets.def CONTENT "${rows}#undef HB_TARGET\n")
add_custom_target(hb-c-tables DEPENDS ${objects})
set_target_properties(hb-c-tables PROPERTIES HB_OBJECTS "${objects}")

add_library(hb-dispatch OBJECT Dispatch.cpp)
target_link_libraries(hb-dispatch PRIVATE hb-host)
target_include_directories(hb-dispatch PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# It runs before the loader has filled in the stubs for lazy calls.
target_compile_options(hb-dispatch PRIVATE -fno-exceptions -fno-plt)

set(sources $<TARGET_OBJECTS:hb-dispatch> ${objects})

# Adds entry points of half-builtins/bits.h, which are there only for speed.
function(add_entry_points name source)
  add_library(${name} OBJECT ${source})
  target_link_libraries(${name} PRIVATE hb-host)
  target_compile_options(${name} PRIVATE -O2 -fno-exceptions -fno-plt -fdata-sections
    -ffunction-sections ${ARGN})
  set(sources ${sources} $<TARGET_OBJECTS:${name}> PARENT_SCOPE)
endfunction()

if("x86_64" IN_LIST names)
  add_entry_points(hb-bits Bits.cpp)
  add_entry_points(hb-variants-sse2 Variants.cpp -DHB_ISA=b -DHB_LANES=8)
  add_entry_points(hb-variants-avx Variants.cpp -DHB_ISA=c -DHB_LANES=8 -mavx)
  add_entry_points(hb-variants-avx2 Variants.cpp -DHB_ISA=d -DHB_LANES=16 -mavx2)
  add_entry_points(hb-variants-avx512 Variants.cpp -DHB_ISA=e -DHB_LANES=32 -mavx512f)
endif()

foreach(kind static shared)
  string(TOUPPER ${kind} type)
  add_library(half-builtins-${kind} ${type} ${sources})
  add_dependencies(half-builtins-${kind} hb-c-tables)
  target_link_libraries(half-builtins-${kind} PUBLIC half-builtins-headers PRIVATE m)
  set_target_properties(half-builtins-${kind} PROPERTIES
    OUTPUT_NAME half-builtins SOVERSION 1 LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endforeach()
target_link_options(half-builtins-shared PRIVATE LINKER:-z,defs)
