#!/usr/bin/env bash
# Usage: life_on_a_desktop.sh DAUB_LIFE wayland|sdl
#
# Works daub-life with real keys and a real pointer, under weston in Xvfb or in Xvfb alone. Each
# action is also added to a script. The desktop must then come to show just what a run of that
# script shows, with no window and with every frame repainted in full.
# shellcheck source=tests/wayland/desktop.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/desktop.sh"
life=$1
backend=$2
width=480
height=360

Xvfb -displayfd 3 -screen 0 900x700x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
xvfb=$!
started+=("$xvfb")
eventually "Xvfb did not start" test -s display
DISPLAY=:$(<display)
export DISPLAY
xdotool mousemove 899 699
if [[ $backend == wayland ]]; then
    start_weston --backend=x11-backend.so --shell=kiosk-shell.so --width=$width --height=$height
    search=(--class weston)
else
    search=(--name B3/S23)
fi

printf '.O\n..O\nOOO\n' >glider.cells
echo '1 type Ctrl+S' >save.input
"$life" glider.cells --headless --generations 1 --save stepped.rle

# Leaves it asleep, with nothing on disk. A shell would have it
# ignore SIGINT, being in the background.
start_unsaved() {
    rm -f ended.rle
    env --default-signal "$life" glider.cells --backend "$backend" --window 100x100 --generations 1 \
        --input save.input --save ended.rle 2>life.log &
    program=$!
    started+=("$program")
    eventually "Ctrl+S did not save" test -s ended.rle
    rm ended.rle
}
has_ended() { ! kill -0 "$program" 2>/dev/null; }
for signal in INT TERM HUP; do
    start_unsaved
    kill -s $signal "$program"
    eventually "SIG$signal did not end it" has_ended
    wait "$program" || fail "SIG$signal ended it with status $?"
    cmp ended.rle stepped.rle || fail "the board was not saved on SIG$signal"
done

# It is left to choose its back end.
"$life" glider.cells --size 90x70 --seed 1 --window ${width}x$height --save saved.rle 2>life.log &
program=$!
started+=("$program")
find_window() { window=$(xdotool search --onlyvisible "${search[@]}"); }
eventually "no window opened" find_window
xdotool windowmove "$window" 0 0 windowfocus "$window"

# Places are from the middle of the window, so that the script suits any size.
script=()
mask=()
key() {
    xdotool key "$1"
    script+=("type ${2:-$1}")
}
point() {
    local x=$((width / 2 + $1)) y=$((height / 2 + $2))
    xdotool mousemove $((x + 1)) $y mousemove $x $y
    script+=("point $1 $2")
    mask=(-draw "rectangle $((x - 12)),$((y - 12)) $((x + 24)),$((y + 28))") # weston's arrow
}
drag() {
    point "$3" "$4"
    xdotool mousedown "$1"
    script+=("press $2")
    point "$5" "$6"
    xdotool mouseup "$1"
    script+=("release $2")
}
wheel_down() {
    xdotool click 5
    script+=("wheel -1")
}

shows_expected() {
    import -window root -crop ${width}x$height+0+0 -depth 8 ppm:- | convert - "${mask[@]}" rgb:- | cmp -s - expected.rgb
}
check() {
    printf '%s\n' "${script[@]}" |
        awk -v x=$((width / 2)) -v y=$((height / 2)) '$1 == "point" { $2 += x; $3 += y } NF { print NR, $0 }' >script
    "$life" glider.cells --size 90x70 --seed 1 --window ${width}x$height --headless --repaint-all \
        --input script --frames $((${#script[@]} + 2)) --screenshot expected.png --save expected.rle
    convert expected.png -depth 8 "${mask[@]}" rgb:expected.rgb
    eventually "the screen is wrong after $1" shows_expected
}

point -150 -100
check "the start"
for _ in 1 2 3 4 5; do key n; done
check "five steps"
point -100 -60
drag 1 Pointer -90 -60 40 -20
drag 3 PointerRight -20 -80 -20 0
check "drawing and erasing"
key p
key Tab
key r
key shift+f F
drag 1 Pointer 80 60 80 60
point -120 90
key n
check "placing a pattern"
key Escape
wheel_down
drag 2 PointerMiddle 10 10 47 -13
key g
check "zooming and panning"

width=700 height=500
xdotool windowsize "$window" $width $height
check "a resize"
xdotool keydown equal
script+=("type =" "type =" "type =")
check "holding a key until the cells are as large as they go"
xdotool keyup equal
key x
key n
key ctrl+z Ctrl+z
key question '?'
check "a soup, an undo and the menu"
setxkbmap ru
key ctrl+Cyrillic_ya Ctrl+z
check "an undo in a Russian layout"
setxkbmap us

if [[ $backend == wayland ]]; then
    kill "$weston"
    if wait "$program"; then fail "the end of the compositor was not reported"; fi
    grep -q 'has gone away' life.log || fail "$(<life.log)"
else
    xdotool key ctrl+q
    wait "$program" || fail "$(<life.log)"
fi
cmp saved.rle expected.rle || fail "the board was not saved"

if [[ $backend == sdl ]]; then
    start_unsaved
    kill "$xvfb"
    if wait "$program"; then fail "the end of the X server was not reported"; fi
    cmp ended.rle stepped.rle || fail "the board was not saved when the X server went away"
fi
