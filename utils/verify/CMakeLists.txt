# The accuracy sweep, behind `half-builtins verify` and the execution suite.

add_subdirectory(reference)
if(NOT TARGET hb-reference OR NOT TARGET hb-opencl)
  return()
endif()

add_library(hb-verify STATIC EXCLUDE_FROM_ALL
  Catalog.cpp ConversionCases.cpp MemoryCases.cpp OperatorCases.cpp
  TableCases.cpp VectorCases.cpp
  Bounds.cpp Inputs.cpp Source.cpp
  CpuBackend.cpp OpenCLBackend.cpp
  Judge.cpp Report.cpp Sweep.cpp)
target_link_libraries(hb-verify
  PUBLIC hb-reference hb-compiler PRIVATE hb-opencl ${CMAKE_DL_LIBS})
