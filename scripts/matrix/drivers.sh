# shellcheck shell=bash disable=SC2034,SC2154
# The rows for OpenCL drivers and for libclc.

# Builds the layer and its tests with the release $1 of LLVM, for the targets $2 or else for
# those that PoCL may get on this machine.
build_layer() {
  install_llvm "$1"
  build=$work/drivers$1
  configure "${options[@]}" -DHALF_BUILTINS_TARGETS="${2:-spirv64;x86_64;x86_64-v3;x86_64-v4}"
  ninja -C "$build" half-builtins half-builtins-{bitcode,driver-bench,layer} \
    hb-native-half-layer hb-test-{differential,exec,layer}
}

# Makes PoCL $1 the only driver. Debian has 3.1.
choose_pocl() {
  if [[ $1 == 3.1 ]]; then export OCL_ICD_VENDORS=pocl.icd; else use_pocl "$1"; fi
}

check_layer() {
  "$build/bin/half-builtins" doctor
  run_layer --gtest_filter='-DriverBuiltins.*'
  run_exec
}

# PoCL $1, with its own release $2 of LLVM. Other arguments go to the differential suite.
check_pocl() {
  choose_pocl "$1"
  PATH=$PATH:$work/pocl$1/bin
  build_layer "$2"
  check_layer
  "$build/bin/hb-test-differential" "${@:3}"
}

stage_pocl3.1() { check_pocl 3.1 15; }
stage_pocl5.0() { check_fragile_pocl 5.0; }
stage_pocl6.0() { check_fragile_pocl 6.0; }
stage_pocl7.1() { check_pocl 7.1 19; }

# By their default method, these crash on a work-group function in a group of one. Their
# atomics on floats never return.
check_fragile_pocl() {
  POCL_WORK_GROUP_METHOD=loopvec check_pocl "$1" 15 --without='atomic_fetch.*(float|double)'
}

stage_pocl-older() {
  export HALF_BUILTINS_TEST_WITHOUT=llvm-spirv
  build_layer 22
  for release in 3.1 5.0 6.0 7.1; do
    choose_pocl $release
    check_layer
  done
}

stage_pocl-newer() {
  export HALF_BUILTINS_TEST_WITHOUT=pocl-front-end
  choose_pocl 7.1
  build_layer 15
  check_layer
}

# Unpacks the packages $4... of the Debian suite $1 for the architecture $2 in the folder $3,
# with all that they need. Nothing is installed.
unpack_debian() {
  local state=$3.apt package
  [[ ! -d $3 ]] || return 0
  mkdir -p "$state"/{archives,lists}/partial && : >"$state/status"
  # shellcheck disable=SC2016
  apt-get indextargets --format "deb \$(REPO_URI) $1 main" 'Label: Debian' \
    'Created-By: Packages' | sort --unique >"$state/sources.list"
  local apt=(apt-get -qq -o "APT::Architecture=$2" -o "APT::Architectures=$2"
    -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::State::Status=$state/status"
    -o "Dir::Cache=$state")
  "${apt[@]}" update
  "${apt[@]}" install --download-only --no-install-recommends --yes "${@:4}"
  for package in "$state"/archives/*.deb; do dpkg --extract "$package" "$3"; done
}

# Compiles the layer and its suite again in the folder $2, for AArch64 and against the libraries
# in the root $1. The device link and clang work for any processor, so they stay as they are.
cross_compile_layer() {
  mkdir -p "$2"/{bin,lib}
  (cd "$build" && find utils test -type d -print0) | (cd "$2" && xargs -0 mkdir -p)
  ninja -C "$build" -t commands half-builtins-layer hb-native-half-layer hb-test-layer |
    grep -E '/(c\+\+|ar) ' | grep -vE 'utils/(generators|passes|tools)/' |
    sed -E "s|[^ ]*/c\+\+ |aarch64-linux-gnu-g++ -Wl,-rpath-link,$1/usr/lib/aarch64-linux-gnu |
      s| [^ ]*/libtinfo\.so| $1/lib/aarch64-linux-gnu/libtinfo.so.6|g
      s| /usr/lib/x86_64-linux-gnu/| $1/usr/lib/aarch64-linux-gnu/|g
      s| (/usr/lib/llvm-[0-9]+/lib/)| $1\1|g
      s, -fuse-ld=[a-z]+| [^ ]*/lib(z|z3)\.so,,g
      s/ && :$//" | (cd "$2" && sh -e)
  ln -sf "$build/bin/half-builtins-finish" "$2/bin"
  ln -sfn "$build/lib/half-builtins" "$2/lib/half-builtins"
}

stage_pocl-aarch64() {
  local root=$work/arm64
  in_turn install_packages g++-aarch64-linux-gnu
  unpack_debian bookworm arm64 "$root" libgtest-dev llvm-15-dev ocl-icd-opencl-dev \
    pocl-opencl-icd
  build_layer 15 'aarch64;aarch64-fp16;spirv64'
  cross_compile_layer "$root" "$work/drivers-arm64"
  # PoCL finds its files from the path of its library, and runs a linker on each kernel.
  build=$work/drivers-arm64 emulator=(qemu-aarch64 -L "$root"
    -E "LD_LIBRARY_PATH=$root/usr/lib/aarch64-linux-gnu"
    -E COMPILER_PATH=/usr/aarch64-linux-gnu/bin
    -E LIBRARY_PATH=/usr/lib/gcc-cross/aarch64-linux-gnu/12:/usr/aarch64-linux-gnu/lib)
  # The stored binaries are for x86-64.
  OCL_ICD_VENDORS=pocl.icd run_layer --gtest_filter='-DriverBuiltins.*:OldFormatTest.*'
}

stage_mesa() { in_debian trixie scripts/matrix.sh mesa-here "${definitions[@]}"; }
stage_mesa-here() {
  in_turn install_packages llvm-spirv-19 mesa-opencl-icd
  build_layer 19 spirv64
  export OCL_ICD_VENDORS=rusticl.icd RUSTICL_ENABLE=llvmpipe RUSTICL_FEATURES=fp16
  local program=$build/bin/half-builtins file=/usr/lib/clc/spirv64-mesa3d-.spv names
  mapfile -t names < <(unary_builtins)
  "$program" doctor
  "$program" verify --width 1,4 "${names[@]}"
  LP_NUM_THREADS=1 "$build/bin/half-builtins-driver-bench"

  # Mesa computes these two by itself, and wrongly.
  mapfile -t names < <(unary_builtins | grep -vxE 'hb_.*|rsqrt|sign')
  for option in --llvmpipe=false --llvmpipe; do
    "$program" merge $option $file
    "$program" verify --native --width 1,4 --json "${names[@]}" >"$work/mesa.json"
    "$program" merge --undo $file
    grep -q '"wrong": *0' "$work/mesa.json"
    ! grep '"wrong": *[1-9]' "$work/mesa.json" || fail "a merged builtin is wrong"
  done
}

# No stable release of Debian has libclc 20 or 21.
stage_libclc() {
  local pair folder library
  build_layer 22 'amdgcn;nvptx64;spirv64'
  for pair in bookworm:{15,16,19,22} trixie:{17,18}; do
    unpack_debian "${pair%:*}" amd64 "$work/libclc${pair#*:}" "libclc-${pair#*:}"
    folder=$work/libclc${pair#*:}/usr/lib/clc
    "$build/bin/half-builtins" merge "$folder"
    for library in "$folder"/{amdgcn*-amdhsa,nvptx64--nvidiacl}.bc; do
      check_merged_libclc "$library"
    done
    "$build/bin/half-builtins" merge --undo "$folder"
  done
}

# A kernel gets a builtin of ours and one of libclc's from the file $1 alone.
check_merged_libclc() {
  # Each release of libclc insists on its own version of code objects.
  local machine=(--target=amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib
    -Xclang -mcode-object-version=none)
  [[ $1 != *nvptx64--* ]] || machine=(--target=nvptx64-nvidia-nvcl -march=sm_80)
  "$LLVM_DIR/../../../bin/clang" "${machine[@]}" -w -O2 -S -emit-llvm -o "$work/merged.ll" \
    -Xclang -cl-ext=+cl_khr_fp16 -Xclang -mlink-builtin-bitcode -Xclang "$1" -x cl - <<'END'
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global half *h, global float *f) { *h = tgamma(*h), *f = tan(*f); }
END
  ! grep '^declare.*@_Z' "$work/merged.ll" || fail "$1 lacks that"
}

all_rows+=(pocl{3.1,5.0,6.0,7.1} pocl-{older,newer,aarch64} mesa libclc)
