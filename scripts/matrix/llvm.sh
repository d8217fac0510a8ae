# shellcheck shell=bash disable=SC2154
# A row for each release of LLVM.

# The builtins of one half, which `verify` gives every input.
unary_builtins() {
  sed -nE 's/^HB_EXTENSION\(/&hb_/
    s/^HB_[A-Z_]+\((\w+), *(H_H|I_H|B_H|H_HPH|H_HPI)[,)].*/\1/p' \
    generic/include/half-builtins/builtins.def
}

# Builds every target and component. Then it runs the unary builtins as scalars and as
# vectors, on each target whose hardware is here or that needs none, and last lit.
check_llvm() {
  use_llvm "$1"
  cmake --build "$build"

  local verify=("$build/bin/half-builtins" verify --width "1,16")
  mapfile -t -O ${#verify[@]} verify < <(unary_builtins)
  "${verify[@]}" --target aarch64,aarch64-fp16,amdgcn,riscv64,spirv64,x86_64
  # PoCL takes bitcode of any release, so SPIR-V has to be asked for.
  [[ ! -f $build/lib/half-builtins/spirv64.spv ]] || "${verify[@]}" --spirv --target spirv64
  "${verify[@]}" --target x86_64-v3,x86_64-v4,x86_64-v4-fp16,nvptx64,nvptx64-sm_90 \
    --skip-unavailable

  local without=
  [[ -f $build/lib/half-builtins/spirv64.spv ]] || without=llvm-spirv
  HALF_BUILTINS_TEST_WITHOUT=$without run_suites '^(lit-.*|finish)$'
}

# Debian 12's PoCL reads neither later bitcode nor SPIR-V. This one brings llvm-spirv-19 too.
check_llvm_on_pocl7() {
  use_pocl 7.1
  PATH=$PATH:$work/pocl7.1/bin
  check_llvm "$1"
}

for release in {15..22}; do
  eval "stage_llvm$release() { check_llvm_on_pocl7 $release; }"
  all_rows+=("llvm$release")
done

# Of the next release, only Debian's unstable suite has the headers.
stage_llvm23() {
  in_debian sid env LLVM_DIR=/usr/lib/llvm-23/lib/cmake/llvm \
    scripts/matrix.sh llvm23-here "${definitions[@]}"
}
stage_llvm23-here() { check_llvm 23; }
all_rows+=(llvm23)
