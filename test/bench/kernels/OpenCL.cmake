# Kernels as preprocessed source, which the benchmark gives to OpenCL drivers.

set(suite opencl)
foreach(form half16 scalar)
  string(REGEX MATCH "[0-9]+" width ${form})
  add_kernels(${form}.cl
    COMMAND "${HALF_BUILTINS_CLANG}" --target=${triple} -cl-no-stdinc -E -P
      -DWIDTH=${width} "-DWORK_ITEM=get_global_id(0)" ${include_flag}
      "${builtins_cl}" -o ${form}.cl)
  enter(half-builtins "${our_note}" ${form}.cl)
  enter(Intel "its OpenCL runtime for CPUs" ${form}.cl)
endforeach()
