#!/usr/bin/env bash
# Usage: dirty_regions.sh PROGRAM
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR

program=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# play NAME LINE...: runs a script, and keeps the last picture and the last second's statistics.
play() {
    printf '%s\n' "${@:2}" >"$scratch/$1.input"
    "$program" --headless --verify --frames 181 --input "$scratch/$1.input" --stats second \
        --screenshot "$scratch/$1.png" 2>&1 | grep 'mean of' | tail -n 1 | tee "$scratch/$1.log"
}
bytes() { grep -oP '\d+(?= bytes)' "$scratch/$1.log"; }
microseconds() { grep -oP 'present \K\d+' "$scratch/$1.log"; }

play plain
play full '10 tap A'
(($(bytes full) >= 128 * 128 * 2))
(($(microseconds full) > 8 * $(microseconds plain)))

# Outlines show, do not feed on themselves, and leave nothing behind.
play outlined '10 tap B'
if cmp -s "$scratch/plain.png" "$scratch/outlined.png"; then false; fi
(($(bytes outlined) < 4 * $(bytes plain)))
play restored '10 tap B' '20 tap A' '30 tap A' '40 tap B'
cmp "$scratch/plain.png" "$scratch/restored.png"
