#!/usr/bin/env bash
# Usage: wins.sh GAME SCRIPT
#
# The script must win with no wrong pixel and no complaint, and the next run must know its score.
# A game logs "won with SCORE" at its end, and "the high score is SCORE" at its title.
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
run=("$1" --headless --verify --saves "$scratch")

"${run[@]}" --input "$2" 2>&1 | tee "$scratch/first.log"
grep -q 'the high score is 0$' "$scratch/first.log"
score=$(grep -oP 'info: won with \K\d+' "$scratch/first.log")
((score > 0))
if grep -E 'daub (warning|error)' "$scratch/first.log"; then false; fi

"${run[@]}" --frames 2 2>&1 | tee "$scratch/second.log"
grep -q "the high score is $score\$" "$scratch/second.log"
