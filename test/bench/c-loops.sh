#!/usr/bin/env bash
# Times C loops over the scalar functions, beside libm's float functions.
#
#   c-loops.sh <build folder or prefix> <compiler> [<flag>...]
#
# The flags come after -O2. With -fpass-plugin=FILE, the plugin is timed in the place
# of the C library. With -DUNKNOWN_COUNT, the compiler does not know the loops' length.
set -euo pipefail

if (($# < 2)); then
  echo "usage: $0 <build folder or prefix> <compiler> [<flag>...]" >&2
  exit 2
fi
root=$(realpath "$1")
library=("-L$root/lib" "-Wl,-rpath,$root/lib" -lhalf-builtins)
[[ $* != *-fpass-plugin=* ]] || library=()

program=$(mktemp)
trap 'rm -f "$program"' EXIT
"$2" -O2 "${@:3}" "$(dirname "$0")/c-loops.c" "-I$root/include" "${library[@]}" -lm \
  -o "$program"
"$program"
