#!/usr/bin/env bash
# Usage: every_panel.sh EXAMPLE SCRIPT
#
# Verifies an example: all of its script, if it has one, on its own panel, and the start of it on
# every panel, in turn in each rotation and with and without hardware scroll.
set -euo pipefail

run=("$1" --headless --verify)
if [[ -f $2 ]]; then run+=(--input "$2"); fi

check() {
    echo "$*"
    "${run[@]}" "$@"
}

check
check --panel st7789-240x240 --color-bits 12 --frames 30
count=0
for panel in $("$1" --list-panels); do
    options=(--panel "$panel" --rotation $((count % 4 * 90)) --frames 20)
    if ((count % 3 == 1)); then options+=(--hardware-scroll); fi
    check "${options[@]}"
    count=$((count + 1))
done
((count >= 4))
