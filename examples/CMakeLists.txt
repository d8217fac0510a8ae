# Ordinary OpenCL programs, which know nothing of half-builtins. Start them with
# `half-builtins run`. The folders cmake/, compiler/, front-ends/ and python/ stand on
# their own.

find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND)
  message(STATUS "half-builtins: leaving out the examples, which need the "
    "package ocl-icd-opencl-dev")
  return()
endif()

function(add_example name source)
  add_executable(example-${name} EXCLUDE_FROM_ALL ${source})
  target_compile_definitions(example-${name} PRIVATE CL_TARGET_OPENCL_VERSION=210
    CL_USE_DEPRECATED_OPENCL_1_2_APIS)
  target_link_libraries(example-${name} PRIVATE hb-host OpenCL::OpenCL ${ARGN})
endfunction()

add_example(hello Hello.cpp)
add_example(spirv SPIRV.cpp)

find_library(HALF_BUILTINS_CLBLAST_LIBRARY clblast)
mark_as_advanced(HALF_BUILTINS_CLBLAST_LIBRARY)
if(HALF_BUILTINS_CLBLAST_LIBRARY)
  add_example(clblast CLBlast.cpp "${HALF_BUILTINS_CLBLAST_LIBRARY}")
  add_example(clblast-speed CLBlastSpeed.cpp "${HALF_BUILTINS_CLBLAST_LIBRARY}")
endif()
