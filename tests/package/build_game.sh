#!/usr/bin/env bash
# Usage: build_game.sh installed|fetched BUILD_FOLDER LINK_OPTIONS
#
# Builds and runs game/ in a folder of its own. An installed Daub comes from BUILD_FOLDER, and needs
# the options that it was linked with there, such as the sanitizers.
set -euo pipefail

here=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
work=$(mktemp -d -t 'daub package.XXXXXX')
trap 'rm -rf "$work"' EXIT
cp -r "$here/game" "$work/"

if [[ $1 == installed ]]; then
    cmake --install "$2" --prefix "$work/first" >/dev/null
    mv "$work/first" "$work/moved"
    options=(-DCMAKE_PREFIX_PATH="$work/moved" -DCMAKE_EXE_LINKER_FLAGS="$3")
else
    # A repository of the files as they are now, committed or not.
    mkdir "$work/daub"
    cp -r "$root"/{CMakeLists.txt,cmake,src} "$work/daub/"
    git=(git -C "$work/daub" -c user.name=test -c user.email= -c commit.gpgsign=false)
    "${git[@]}" init -q -b main
    "${git[@]}" add .
    "${git[@]}" commit -q -m Daub
    options=(-DDAUB_URL="file://$work/daub")
fi

cmake -S "$work/game" -B "$work/build" -G Ninja --log-level=WARNING "${options[@]}"
cmake --build "$work/build" --parallel 2
"$work/build/with_own_display"
if [[ $1 == installed ]]; then "$work/build/in_the_simulator" --headless --verify; fi
