#!/bin/sh
# usage: recipe.sh MANUAL HEADING
# Runs the sh block under a heading of the manual.
commands=$(awk -v heading="### $2" '
  /^##/ { inside = $0 == heading }
  /^```/ { code = inside && $0 == "```sh"; next }
  code' "$1")
[ -n "$commands" ] || { echo "no recipe under '$2'" >&2; exit 1; }
exec sh -exc "$commands"
