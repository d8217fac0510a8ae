# All that deals with OpenCL programs and drivers.

add_subdirectory(source)

find_path(HALF_BUILTINS_OPENCL_HEADERS CL/cl_layer.h)
mark_as_advanced(HALF_BUILTINS_OPENCL_HEADERS)
if(NOT HALF_BUILTINS_OPENCL_HEADERS)
  message(STATUS
    "half-builtins: leaving out the layer, which needs the package opencl-c-headers")
  return()
endif()

add_subdirectory(adapters)
add_subdirectory(layer)
add_subdirectory(host)
