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
# Debian's releases of libclc exclude one another. Any later clang reads 15's.
[[ -d /usr/lib/clc ]] || packages+=(libclc-15)

install_packages "${packages[@]}"
# Most of the time of compiling a file goes into LLVM's headers.
configure -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@"
ninja -C "$build" check-half-builtins
