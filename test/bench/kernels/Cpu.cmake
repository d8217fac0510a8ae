# The loops of one x86-64 level, as shared objects.

set(suite cpu)
set(shared_object -O3 -march=${cpu} ${flags} -fPIC -shared -Wno-psabi)

# libclc has no build for a CPU. Its half functions for AMDGCN use no intrinsic
# of that target, unlike its float half_* ones, and those for Tahiti count on a
# hardware fma.
function(add_libclc_loops file width)
  add_kernels(${file} DEPENDS ${peer_finish_target}
    COMMAND "${HALF_BUILTINS_BENCH_PEER_CLANG}" --target=amdgcn-- -mcpu=tahiti
      -nogpulib -O3 -Xclang -disable-llvm-passes -Xclang -mlink-builtin-bitcode
      -Xclang "${HALF_BUILTINS_BENCH_LIBCLC_DIR}/tahiti-amdgcn--.bc"
      -DWITHOUT_FAST -DLOOP -DWIDTH=${width} ${include_flag} "${builtins_cl}"
      -c -emit-llvm -o ${file}.bc
    COMMAND "${peer_finish}" --passes=verify --retarget=${triple} ${file}.bc -o ${file}.bc
    COMMAND "${HALF_BUILTINS_BENCH_PEER_CLANG}" ${shared_object} -fno-plt
      ${inline_everything} -Wno-override-module ${file}.bc -lm -o ${file}
    COMMAND "${CMAKE_COMMAND}" -E rm ${file}.bc)
endfunction()

add_float_loops(${target}.floor.so floor.c)
if(have_sleef)
  set(sleef "-I${HALF_BUILTINS_BENCH_SLEEF_INCLUDE_DIR}" "${sleef_library}"
    "-Wl,-rpath,${sleef_directory}")
  add_float_loops(${target}.sleef-u10.so sleef.c ${sleef})
  add_float_loops(${target}.sleef-u35.so sleef.c ${sleef} -DU35)
endif()
if(have_libmvec)
  add_float_loops(${target}.libmvec.so libmvec.c -lmvec)
endif()

if(TARGET half-builtins-shared)
  add_float_loops(${target}.table-loads.so table.c ${c_library} -fno-vectorize)
  add_float_loops(${target}.table-gathers.so table.c ${c_library} -DGATHERS)
endif()

function(enter_table)
  if(NOT TARGET half-builtins-shared)
    enter(table "it needs the target x86_64" "")
    return()
  endif()
  foreach(way loads gathers)
    enter(table "all 65,536 results, by the faster of scalar loads and gathers"
      ${target}.table-${way}.so)
  endforeach()
endfunction()

set(form streaming)
enter(half-builtins "${our_note}" ${target}.half16.so)
enter_table()

# In the last form, clang links the library and vectorizes without our passes.
foreach(form half16 scalar scalar-clang)
  string(REGEX MATCH "[0-9]+" width ${form})
  set(source "${builtins_cl}" -DLOOP -DQUARTETS -DWIDTH=${width} ${include_flag}
    -o ${target}.${form}.so)
  if(form STREQUAL scalar-clang)
    add_kernels(${target}.${form}.so DEPENDS "${bitcode}"
      COMMAND "${HALF_BUILTINS_CLANG}" --target=${triple} ${shared_object} ${link} ${source})
  else()
    add_kernels(${target}.${form}.so DEPENDS "${bitcode}" half-builtins-finish
      COMMAND half-builtins compile --target ${target} ${source} -- -O3)
  endif()
  enter(half-builtins "${our_note}" ${target}.${form}.so)
  if(NOT form STREQUAL scalar-clang)
    add_kernels(${target}.${form}.formulas.so DEPENDS "${bitcode}" half-builtins-finish
      COMMAND half-builtins compile --target ${target} "${builtins_cl}" -DLOOP -DFORMULAS
        -DWIDTH=${width} ${include_flag} -o ${target}.${form}.formulas.so -- -O3)
    enter(formula "the activations, composed of our builtins in half"
      ${target}.${form}.formulas.so)
  endif()
  enter_table()
  enter(floor "" ${target}.floor.so)

  # No vectorizer could do better than these loops, so they serve both forms.
  if(have_sleef)
    enter(SLEEF "${sleef_note}" ${target}.sleef-u10.so)
    enter(SLEEF "${sleef_note}" ${target}.sleef-u35.so)
  else()
    enter(SLEEF "${sleef_note}" "")
  endif()
  if(have_libmvec)
    enter(libmvec "${libmvec_note}" ${target}.libmvec.so)
  else()
    enter(libmvec "${libmvec_note}" "")
  endif()

  if(NOT have_libclc)
    enter(libclc "${libclc_note}" "")
  elseif(width)
    foreach(width 8 16)
      add_libclc_loops(${target}.libclc-half${width}.so ${width})
      enter(libclc "${libclc_note}, the faster of half8 and half16"
        ${target}.libclc-half${width}.so)
    endforeach()
  elseif(form STREQUAL scalar)
    add_libclc_loops(${target}.libclc-scalar.so "")
    enter(libclc "${libclc_note}" ${target}.libclc-scalar.so)
  endif()
endforeach()
