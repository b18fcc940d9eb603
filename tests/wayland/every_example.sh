#!/usr/bin/env bash
# Usage: every_example.sh PROGRAM...
#
# Runs each under weston, and checks each frame in the shared buffer against a full repaint.
# shellcheck source=tests/wayland/desktop.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/desktop.sh"

start_weston --backend=headless-backend.so --width=700 --height=500
echo '5 press Right Down' >walk.input
for program in "$@"; do
    "$program" --backend wayland --verify --frames 20 --input walk.input >output || fail "$program"
    grep -E 'of which [1-9][0-9]* were drawn' output || fail "$program drew nothing"
done
