#!/usr/bin/env bash
# Builds the library and runs a half kernel on PoCL, installing what is missing.
# LLVM_DIR chooses the LLVM and BUILD_DIR the folder. Arguments go to CMake.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages "${packages[@]}"
configure "$@"
cmake --build "$build" --target all example-hello
# Where several drivers are installed, this selects PoCL.
OCL_ICD_VENDORS=${OCL_ICD_VENDORS:-pocl.icd} \
  "$build/bin/half-builtins" run -- "$build/bin/example-hello"
