# The kernels of one NVPTX target, and those of its peers, as cubins.

set(suite nvidia)
if(NOT have_cuda)
  set(form half2)
  enter(half-builtins "${cuda_note}" "")
  return()
endif()

set(nvcc "${HALF_BUILTINS_BENCH_NVCC}" -cubin -arch=${HALF_BUILTINS_BENCH_CUDA_ARCH})

function(add_cubin file source)
  add_kernels(${file} DEPENDS nvidia/${source}
    COMMAND ${nvcc} ${ARGN} "${CMAKE_CURRENT_LIST_DIR}/${source}" -o ${file})
endfunction()

# Both targets have the same peers.
if(NOT TARGET bench-kernels-cuda)
  add_cubin(cuda_fp16.cubin cuda_fp16.cu)
  set(cubins cuda_fp16.cubin)
  foreach(name libdevice formulas)
    add_cubin(${name}.cubin ${name}.cu)
    # No half is a subnormal float, so these settings cost little accuracy.
    add_cubin(${name}-ftz.cubin ${name}.cu -ftz=true -prec-div=false -prec-sqrt=false)
    add_cubin(${name}-fast.cubin ${name}.cu --use_fast_math)
    list(APPEND cubins ${name}.cubin ${name}-ftz.cubin ${name}-fast.cubin)
  endforeach()
  list(TRANSFORM cubins PREPEND "${kernel_dir}/")
  add_custom_target(bench-kernels-cuda DEPENDS ${cubins})
endif()

add_kernels(${target}.cubin DEPENDS "${bitcode}" nvidia/half-builtins.cu
  COMMAND "${HALF_BUILTINS_CLANG}" --cuda-device-only --cuda-gpu-arch=${cpu}
    --cuda-feature=+ptx70 -nocudainc -nocudalib -Wno-unknown-cuda-version
    -Wno-linker-warnings -O3 ${link} ${include_flag}
    "${CMAKE_CURRENT_LIST_DIR}/half-builtins.cu" -S -o ${target}.ptx
  COMMAND ${nvcc} ${target}.ptx -o ${target}.cubin)

# cuda.h takes the library of one card only in code for that card alone.
if(target MATCHES "${HALF_BUILTINS_BENCH_CUDA_ARCH}$")
  list(TRANSFORM nvcc APPEND a REGEX "^-arch=")
endif()
add_cubin(${target}.header.cubin header.cu "-I${HALF_BUILTINS_INCLUDE_DIR}")
add_custom_command(OUTPUT "${kernel_dir}/${target}.header.cubin" APPEND
  DEPENDS hb-inline-ptx "${HALF_BUILTINS_INCLUDE_DIR}/half-builtins/cuda/${target}.h")

foreach(form compute-bound streaming)
  enter(half-builtins "${our_note}" ${target}.cubin)
  if(form STREQUAL streaming)
    enter(floor "" ${target}.cubin)
  endif()
  enter(cuda.h "the same library from nvcc, ${cuda_note}" ${target}.header.cubin)
  enter(cuda_fp16.h "${cuda_note}" cuda_fp16.cubin)
  enter(formula "an activation in float on libdevice, with the default options" formulas.cubin)
  foreach(file libdevice libdevice-ftz formulas formulas-ftz)
    enter(libdevice "${cuda_note}, through float, the faster of its default and \
-ftz=true -prec-div=false -prec-sqrt=false" ${file}.cubin)
  endforeach()
  foreach(file libdevice-fast formulas-fast)
    enter("fast math" "libdevice with --use_fast_math" ${file}.cubin)
  endforeach()
endforeach()
