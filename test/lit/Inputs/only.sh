#!/usr/bin/env bash
# only.sh TEST PREFIX...: reads instructions, one to a line, and fails on any that
# matches no line of TEST that starts with one of the prefixes and a colon.
set -euo pipefail
test=$1
shift
used=$(sort -u)
[[ -n $used ]]
! grep -vxE -f <(for prefix; do sed -n "s/^$prefix: //p" "$test"; done) <<<"$used"
