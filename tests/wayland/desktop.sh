# shellcheck shell=bash
# What the tests under a real weston share. They work in a folder of their own, and leave nothing.
set -euo pipefail

folder=$(mktemp -d)
started=()
finish() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$folder"
}
trap finish EXIT

# libdecor's plug-in and the font libraries under it keep memory until the process ends.
printf 'leak:%s\n' libdecor libfontconfig libglib libdbus libcairo libpango >"$folder/leaks"
export LSAN_OPTIONS="suppressions=$folder/leaks:print_suppressions=0"
export XDG_RUNTIME_DIR=$folder DBUS_SESSION_BUS_ADDRESS=disabled:
unset DISPLAY WAYLAND_DISPLAY
cd "$folder" || exit

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 ./*.log >&2
    exit 1
}

# eventually WHAT COMMAND...
eventually() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "$1"
        sleep 0.1
    done
}

start_weston() {
    weston --use-pixman --no-config --idle-time=0 --socket=test "$@" >weston.log 2>&1 &
    weston=$!
    started+=("$weston")
    eventually "weston did not start" test -S test
    export WAYLAND_DISPLAY=test
}
