#!/usr/bin/env bash
# Usage: shooter_by_touch.sh PROGRAM
#
# Goes through every scene with a finger alone, and again with the buttons alone. A tap chooses as
# it lifts, which is a frame after it lands.
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR

program=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

tap() { printf '%s\n' "$1 point $2 $3" "$1 tap Pointer" "$(($1 + 2)) leave"; }

{
    tap 9 120 170 # START
    echo "100 point 200 100"
    echo "100 press Pointer"
    for step in {1..20}; do echo "$((100 + step)) point $((200 - 2 * step)) 100"; done
    echo "121 release Pointer"
    tap 220 12 228  # a nova
    tap 240 230 8   # pause
    tap 259 120 170 # RESUME
} >touch.input
printf '%s\n' '10 tap A' '101 press Left' '121 release Left' '220 tap B' '240 tap Start' \
    '260 tap A' >buttons.input

# picture SCRIPT FRAMES [OPTION...]: prints a digest of the screen after so many frames.
picture() {
    "$program" --headless --input "$1" --frames "$2" --screenshot shot.png "${@:3}" >>"$1.log" 2>&1
    cksum <shot.png
}

flown=$(picture touch.input 270 --verify)
[[ $flown == "$(picture buttons.input 270)" ]]
# Each of the drag, the nova and the pause has made a difference.
for lines in '^1[0-2][0-9] ' '^22[0-9] ' '^2[4-6][0-9] '; do
    grep -vE "$lines" touch.input >partial.input
    [[ $flown != "$(picture partial.input 270)" ]]
done

# Giving up keeps the score, and goes back to the title.
{ tap 9 120 170 && tap 900 230 8 && tap 909 120 200; } >give_up.input
picture give_up.input 920 >/dev/null
grep -qE 'the high score is [1-9]' give_up.input.log

# A ship that never moves is lost. TRY AGAIN starts afresh, so it is lost again in the same way.
{ tap 9 120 170 && tap 2000 120 170 && tap 4000 120 200; } >idle.input
picture idle.input 4010 >/dev/null
score=$(grep -m 1 -oP 'lost with \K\d+' idle.input.log)
(($(grep -c "lost with $score\$" idle.input.log) == 2))
grep -q "the high score is $score\$" idle.input.log
