#!/usr/bin/env bash
# usage: run.sh BUILD [PART...]
# Runs programs from packages under the layer, unmodified, and then compiles the
# kernels that they built for every target. It installs what is missing.
set -euo pipefail
BUILD_DIR=$(realpath "$1")
shift
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

work=$build/test/corpus
piglit=/usr/lib/$(uname -m)-linux-gnu/piglit
mkdir -p "$work/kernels"
export PATH=$build/bin:$PATH HB_CAPTURE=$work/kernels

captured() { OPENCL_LAYERS=$work/libhb-capture-layer.so half-builtins run -- "$@"; }

python_with() {
  [[ -x $work/venv/bin/pip ]] || /usr/bin/python3 -m venv "$work/venv"
  "$work/venv/bin/pip" install --quiet --requirement test/corpus/requirements.txt
  captured "$work/venv/bin/python" "$@"
}

part_piglit() {
  install_packages piglit
  local file result
  while read -r file; do
    result=$(captured "$piglit/bin/cl-program-tester" "$file" 2>&1 | tail -n 1) || true
    echo "${file##*/}: $result"
    [[ $result == *'"pass"'* ]]
  done < <(grep -rl cl_khr_fp16 "$piglit")
}

# The routines that exist in half. Each program tests the other precisions too. Three
# tests of CLBlast 1.5.3 fail in half on any device: amax expects an index of two bytes,
# and axpybatched and gemmbatched add two halves as integers, which makes alpha a NaN.
part_clblast() {
  install_packages clblast-tests
  local routine
  for routine in ${CLBLAST_ROUTINES:-swap scal copy axpy dot nrm2 asum gemv gbmv symv \
    sbmv spmv trmv tbmv tpmv ger syr spr syr2 spr2 gemm symm syrk syr2k trmm had omatcopy \
    im2col col2im convgemm gemmstridedbatched}; do
    captured "clblast_test_x$routine" >"$work/$routine.log" 2>&1 ||
      fail "clblast_test_x$routine failed; see $work/$routine.log"
    # Without half, the program skips those tests and succeeds.
    sed -n "/tests for the .*'i\?H[A-Z0-9]*'/,\$p" "$work/$routine.log" |
      grep -A1 'Completed all' | tail -n 1 | grep ' [1-9][0-9]* test(s) passed' | sed "s/^/$routine:/"
  done
}

part_pyopencl() { python_with test/corpus/arrays.py; }

part_tinygrad() { DEV=CL CACHELEVEL=0 python_with examples/tinygrad_half.py; }

part_opencv() {
  install_packages python3-opencv
  OPENCV_OPENCL_DEVICE=:CPU: OPENCV_OPENCL_CACHE_ENABLE=0 \
    captured /usr/bin/python3 test/corpus/images.py
}

part_compile() {
  local run status=0
  for run in spirv64:-O0 spirv64:-O2 'spirv64:-O3 -cl-fast-relaxed-math' \
    amdgcn:-O2 nvptx64:-O2 x86_64-v3:-O2 aarch64:-O2; do
    test/corpus/compile-all.sh "${run%:*}" "${run#*:}" "$work"/kernels/*.cl \
      "$piglit"/tests/cl/program/execute/*.cl || status=1
  done
  return $status
}

(($#)) || set -- piglit clblast pyopencl tinygrad opencv compile
for part in "$@"; do
  declare -F "part_$part" >/dev/null || fail "there is no part '$part'"
  echo "=== $part"
  "part_$part"
done
