# The accuracy sweep, behind `half-builtins verify` and the execution suite.

add_subdirectory(reference)
if(NOT TARGET hb-reference OR NOT TARGET hb-opencl)
  return()
endif()

set(rows "")
foreach(name IN LISTS HALF_BUILTINS_KNOWN_TARGETS)
  half_builtins_target_property(row ${name} RUNS_ON)
  foreach(key EMULATOR SYSTEM_CALL HOSTS)
    half_builtins_quote(field ${key})
    string(APPEND row ", ${field}")
  endforeach()
  string(APPEND rows "{\"${name}\", {${row}}},\n")
endforeach()
file(CONFIGURE OUTPUT Runners.inc CONTENT "${rows}")

add_library(hb-verify STATIC EXCLUDE_FROM_ALL
  Catalog.cpp ConversionCases.cpp MemoryCases.cpp OperatorCases.cpp
  TableCases.cpp VectorCases.cpp
  Bounds.cpp Inputs.cpp Source.cpp
  CpuBackend.cpp OpenCLBackend.cpp
  Judge.cpp Report.cpp Sweep.cpp)
target_include_directories(hb-verify PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(hb-verify
  PUBLIC hb-reference hb-compiler PRIVATE hb-opencl ${CMAKE_DL_LIBS})
add_dependencies(hb-verify hb-inline-ptx)
