# The C library, which picks this processor's best target. So libmvec is built for
# this processor too. NumPy needs no kernels.

set(suite arrays)
set(target "C library")
set(form arrays)
set(shared_object -O3 -march=native -fPIC -shared -Wno-psabi)

add_float_loops(arrays.so arrays.c ${c_library})
enter(half-builtins "${our_note}" arrays.so)
set(file "")
if(have_libmvec)
  set(file native.libmvec.so)
  add_float_loops(${file} libmvec.c -mprefer-vector-width=512 -lmvec)
endif()
enter(libmvec "${libmvec_note}" "${file}")

get_property(files DIRECTORY PROPERTY files-${target})
add_custom_target(bench-kernels-arrays DEPENDS ${files})
add_dependencies(bench-kernels bench-kernels-arrays)
