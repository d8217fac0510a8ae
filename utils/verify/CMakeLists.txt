# The accuracy sweep, behind `half-builtins verify` and the execution suite.
if(NOT TARGET hb-reference OR NOT TARGET hb-opencl)
  message(STATUS "half-builtins: leaving out 'half-builtins verify', which needs "
    "libmpfr-dev, ocl-icd-opencl-dev and opencl-clhpp-headers")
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

target_sources(half-builtins PRIVATE Command.cpp)
target_link_libraries(half-builtins PRIVATE hb-verify hb-opencl)

add_executable(hb-accuracy-page EXCLUDE_FROM_ALL AccuracyPage.cpp)
target_link_libraries(hb-accuracy-page PRIVATE hb-compiler)
