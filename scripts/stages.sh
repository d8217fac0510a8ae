# shellcheck shell=bash
# What .ci/run and matrix.sh share: other releases of LLVM and PoCL, and running stages.
# Source common.sh first, and set `work` to the folder for builds and downloads.
# shellcheck disable=SC2034,SC2154

mkdir -p "$work"
results=$work/results.log failures=$work/failures.log
export CCACHE_DIR=${CCACHE_DIR:-$work/ccache} CCACHE_BASEDIR=$PWD

# The host code keeps its asserts, and is quick to compile: no test is timed.
options=(-DHALF_BUILTINS_WERROR=ON -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
  -DCMAKE_CXX_FLAGS_RELEASE=-O1 -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)

# Runs an installer while no other stage does.
in_turn() { (flock 9 && "$@") 9>"$work/install.lock"; }

create_conda() {
  [[ ! -d $1/conda-meta ]] || return 0
  command -v micromamba >/dev/null || fail "micromamba is needed to install ${*:2}"
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}"
}

# Installs packages of conda-forge in the folder $1 of ours.
install_conda() { in_turn create_conda "$work/$1" "${@:2}"; }

# Makes that release of PoCL the only driver, for the rest of the stage.
use_pocl() {
  install_conda "pocl$1" pocl-cpu="$1"
  export OCL_ICD_VENDORS=$work/pocl$1/etc/OpenCL/vendors
}

# Installs the release $1 of LLVM, from the distribution if that has it and otherwise from
# conda-forge, and sets LLVM_DIR.
install_llvm() {
  if is_available "llvm-$1-dev"; then
    in_turn install_packages {clang,lld,llvm}-"$1" llvm-"$1"-{dev,tools}
    LLVM_DIR=/usr/lib/llvm-$1/lib/cmake/llvm
  else
    install_conda "conda-llvm$1" {clang,lld,llvm-tools,llvmdev}="$1" lit
    LLVM_DIR=$work/conda-llvm$1/lib/cmake/llvm
  fi
}

# Configures a build with the release $1 of LLVM; the other arguments go to CMake.
use_llvm() {
  install_llvm "$1"
  build=$work/llvm$1
  configure "${options[@]}" "${@:2}"
}

# Runs the suites of the build whose names match.
run_suites() {
  ctest --test-dir "$build/test" --output-on-failure --no-tests=error \
    --parallel "${CTEST_PARALLEL_LEVEL:-2}" --tests-regex "$1"
  cat "$build/test/Testing/Temporary/LastTest.log" >>"$results"
}

run_exec() { "$build/bin/hb-test-exec" "$@" | tee -a "$results"; }

# The same for tests that the driver must have the features for.
run_exec_unskipped() { run_exec "$@" | awk '1; /SKIPPED/ { bad = 1 } END { exit bad }'; }

# Runs the layer's suite with the arguments, after those of $emulator if that is set.
run_layer() {
  OPENCL_LAYERS=$build/test/layer/libhb-native-half-layer.so:$build/lib/libhalf-builtins-layer.so \
    POCL_DEVICES='pthread pthread pthread pthread pthread pthread' \
    POCL_CACHE_DIR=$build/pocl-cache "${emulator[@]}" "$build/bin/hb-test-layer" "$@" |
    tee -a "$results"
}

# Runs the function stage_<name> for each name, and lists those that fail in $failures.
run_stages() {
  local stage start
  for stage in "$@"; do
    declare -F "stage_$stage" >/dev/null || fail "there is no stage '$stage'"
  done
  for stage in "$@"; do
    echo "=== $stage"
    start=$SECONDS
    # A job of its own keeps `set -e` in force inside the stage.
    "stage_$stage" &
    wait $! || echo "$stage" >>"$failures"
    echo "=== $stage took $((SECONDS - start)) s"
  done
}

: >"$results"
: >"$failures"
