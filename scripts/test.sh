#!/usr/bin/env bash
# Builds everything and runs the tests, installing what is missing.
# LLVM_DIR chooses the LLVM and BUILD_DIR the folder. Arguments go to CMake.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

mapfile -t tools < <(llvm_packages llvm-N-tools lld-N)
packages+=("${tools[@]}" libgtest-dev libmpfr-dev libmpfrc++-dev
  python3 qemu-user spirv-tools
  libclblast-dev python3-pyopencl dpkg-dev file git pkgconf)
# The releases of libclc exclude one another, and a clang reads those up to its own.
if [[ ! -d /usr/lib/clc ]]; then
  for ((release = ${llvm:-15}; release >= 15; --release)); do
    is_available "libclc-$release" && packages+=("libclc-$release") && break
  done
fi

install_packages "${packages[@]}"
# Most of the time of compiling a file goes into LLVM's headers.
configure -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@"
cmake --build "$build" --target check-half-builtins
