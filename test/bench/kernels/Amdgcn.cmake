# half2 kernels as AMDGCN assembly, whose instructions are counted.

set(suite amdgcn)

function(add_assembly name note file clang)
  add_kernels(${file} DEPENDS ${inputs}
    COMMAND "${clang}" --target=${triple} -mcpu=${form} -O3 ${inline_everything}
      ${ARGN} -DWIDTH=2 "-DWORK_ITEM=__builtin_amdgcn_workitem_id_x()"
      ${include_flag} "${builtins_cl}" -S -o ${file})
  enter(${name} "${note}" ${file})
endfunction()

foreach(form gfx90a gfx1100)
  set(inputs "${bitcode}")
  add_assembly(half-builtins "${our_note}" ${form}.s "${HALF_BUILTINS_CLANG}"
    -nogpulib ${flags} ${link})
  enter(floor "" ${form}.s)

  set(inputs "")
  if(have_rocm)
    add_assembly(ROCm "${rocm_note}" ${form}.rocm.s
      "${HALF_BUILTINS_BENCH_PEER_CLANG}"
      "--rocm-device-lib-path=${HALF_BUILTINS_BENCH_ROCM_DIR}")
  else()
    enter(ROCm "${rocm_note}" "")
  endif()
  if(have_libclc)
    add_assembly(libclc "${libclc_note}" ${form}.libclc.s
      "${HALF_BUILTINS_BENCH_PEER_CLANG}" -nogpulib -Xclang -mlink-builtin-bitcode
      -Xclang "${HALF_BUILTINS_BENCH_LIBCLC_DIR}/amdgcn-amd-amdhsa.bc")
  else()
    enter(libclc "${libclc_note}" "")
  endif()
endforeach()
