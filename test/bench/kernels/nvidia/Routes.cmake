# OpenCL kernels for NVIDIA's own front end, and as clang compiles them.

set(suite routes)
set(form "NVIDIA's front end")
set(source "${CMAKE_CURRENT_SOURCE_DIR}/nvidia/routes.cl")
add_kernels(${target}.routes.cl DEPENDS "${source}"
  COMMAND "${HALF_BUILTINS_CLANG}" -cl-no-stdinc -E -P ${include_flag} "${source}"
    -o ${target}.routes.cl)
add_kernels(${target}.routes.ptx DEPENDS "${source}" half-builtins "${bitcode}"
  COMMAND half-builtins compile --target ${target} ${include_flag} "${source}"
    -o ${target}.routes.ptx)
enter(half-builtins "${our_note}" ${target}.routes.cl)
enter(clang "the same library, linked as bitcode" ${target}.routes.ptx)
