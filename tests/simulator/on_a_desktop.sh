#!/usr/bin/env bash
# Usage: on_a_desktop.sh INPUT_ECHO
#
# Uses the simulator's window as a person would, on an X server of its own.
set -euo pipefail

program=$1
scratch=$(mktemp -d)
log=$scratch/log
started=()
finish() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap finish EXIT

fail() {
    echo "failed: $*" >&2
    cat "$log" >&2
    exit 1
}
eventually() {
    for _ in {1..600}; do
        if "$@"; then return; fi
        sleep 0.05
    done
    fail "$@"
}
said() { grep -qxF -- "$1" "$log"; }
picture() { cksum <"$scratch/Xvfb_screen0"; }
shows() { [[ $(picture) == "$1" ]]; }
shows_other_than() { ! shows "$1"; }
is_still() {
    local before
    before=$(picture)
    sleep 0.3
    shows "$before"
}
wake_ups() { awk '/^voluntary_ctxt_switches/ { print $2 }' "/proc/$game/status"; }
cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
start_game() {
    "$program" --scale 3 --verify >"$log" 2>&1 &
    game=$!
    started+=("$game")
    eventually said ready
    window=$(xdotool search --sync --name '^Echo')
}

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
# What SDL's own dependencies leave allocated at exit is not Daub's to free.
export ASAN_OPTIONS=detect_leaks=0 XDG_RUNTIME_DIR=$scratch

echo "With no display, it says what to do."
if timeout 30 "$program" >"$log" 2>&1; then fail "it ran with no display"; fi
grep -q -- '--headless' "$log" || fail "no advice"

Xvfb -displayfd 3 -screen 0 800x600x24 -fbdir "$scratch" -nocursor -nolisten tcp -noreset \
    3>"$scratch/display" 2>/dev/null &
started+=($!)
eventually test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY
empty=$(picture)
start_game

echo "Keys, however briefly pressed, and the mouse reach the game."
xdotool mousemove --window "$window" 31 62 windowfocus --sync "$window"
xdotool key --delay 0 Up Down Left Right z x c v Return BackSpace click 1 click 3 click 2 click 4
for button in {0..12}; do eventually said "pressed $button"; done
eventually said 'at 10 20'
eventually said 'wheel 1'

echo "Asleep, it blocks."
eventually is_still
wakes=$(wake_ups)
ticks=$(cpu_ticks)
sleep 1
(($(wake_ups) - wakes <= 3 && $(cpu_ticks) - ticks <= 2)) || fail "it is busy while asleep"

echo "The overlay and the figures come and go."
plain=$(picture)
for key in F1 F2; do
    xdotool key "$key"
    eventually shows_other_than "$plain"
    xdotool key "$key"
    eventually shows "$plain"
done

echo "The picture survives being hidden and resized."
xdotool windowunmap --sync "$window"
eventually shows "$empty"
xdotool windowmap --sync "$window"
eventually shows "$plain"
xdotool windowsize --sync "$window" 300 310
eventually shows_other_than "$plain"
xdotool windowsize --sync "$window" 384 432
eventually shows "$plain"

echo "Esc ends the game, which drew once for all of that."
xdotool windowfocus --sync "$window" key Escape
wait "$game" || fail "exit status $?"
said 'left; frames drawn: 1' || fail "the window made the game draw"

echo "So does a request to terminate, while it sleeps."
start_game
eventually is_still
kill "$game"
wait "$game" || fail "exit status $?"
said 'left; frames drawn: 1' || fail "the scene did not leave"
