# Whole kernels, as source that the benchmark gives to OpenCL drivers.

set(suite programs)
set(target "whole kernels")
configure_file(programs.cl "${kernel_dir}/programs.cl" COPYONLY)
foreach(form scalar half16 scalar-streaming half16-streaming)
  enter(half-builtins "${our_note}" programs.cl)
  enter(float "the faster of scalar and float16" programs.cl)
  if(form STREQUAL scalar)
    enter(Intel "its OpenCL runtime for CPUs" programs.cl)
  endif()
endforeach()

configure_file(library.cl "${kernel_dir}/library.cl" COPYONLY)
foreach(form library library-relaxed)
  enter(half-builtins "${our_note}" library.cl)
  enter(float "the same text" library.cl)
endforeach()
