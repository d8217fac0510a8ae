#!/usr/bin/env bash
# Builds and tests with every supported toolchain, installing what is missing. Name rows
# to run only those: scripts/matrix.sh llvm17 debian13. Arguments that start with -D go
# to CMake, and BUILD_DIR chooses the folder. docs/testing.md describes the rows.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

work=$(realpath --canonicalize-missing "${BUILD_DIR:-build-matrix}")
# shellcheck source=scripts/stages.sh
source scripts/stages.sh
options+=(-DCMAKE_UNITY_BUILD=ON)

# Each file defines functions stage_<row>, and adds their names to this.
all_rows=()
for file in scripts/matrix/*.sh; do
  # shellcheck source=/dev/null
  source "$file"
done

rows=() definitions=()
for argument in "$@"; do
  case $argument in
  --list) printf '%s\n' "${all_rows[@]}" && exit ;;
  -D*) definitions+=("$argument") ;;
  *)
    declare -F "stage_$argument" >/dev/null ||
      fail "there is no row '$argument'; the rows are: ${all_rows[*]}"
    rows+=("$argument")
    ;;
  esac
done
options+=("${definitions[@]}")
((${#rows[@]})) || rows=("${all_rows[@]}")

install_packages "${packages[@]}" ccache libgtest-dev libmpfr-dev python3 qemu-user spirv-tools
run_stages "${rows[@]}"
for row in "${rows[@]}"; do
  if grep -qxF "$row" "$failures"; then echo "$row: FAILED"; else echo "$row: passed"; fi
done
[[ ! -s $failures ]]
