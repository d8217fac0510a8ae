#!/usr/bin/env bash
# usage: compile-all.sh TARGET 'FLAGS' KERNEL...
# Compiles each kernel, with the options in <kernel>.options if there is one. It
# is no fault of ours if clang's front end rejects a kernel, or libclc lacks one
# of its functions. Anything else is printed, and fails.
set -u
target=$1
read -ra flags <<<"$2"
shift 2

compiled=0 rejected=0 incomplete=0 failed=0
for kernel in "$@"; do
  options=()
  [[ ! -s ${kernel%.cl}.options ]] || mapfile -t options <"${kernel%.cl}.options"
  command=(half-builtins compile --target "$target" "$kernel" -o - --
    -w "${options[@]}" "${flags[@]}")
  if log=$("${command[@]}" 2>&1 >/dev/null); then
    ((++compiled))
  elif [[ $log == *error*' generated.'* && $log != *'in backend'* ]]; then
    ((++rejected))
  elif [[ $log == *'neither half-builtins nor libclc'* && $log != *'function __'* ]]; then
    ((++incomplete))
  else
    ((++failed))
    printf '%s\n%s\n' "${command[*]}" "$(head -n 3 <<<"$log")"
  fi
done
echo "$target ${flags[*]}: $compiled compiled, $rejected rejected by clang," \
  "$incomplete beyond libclc, $failed failed"
((failed == 0 && compiled > 0))
