#!/usr/bin/env bash
# Usage: in_the_simulator.sh AUDIO_EXAMPLE
#
# The example's music reaches a WAV file, and an SDL device while the scene sleeps, sample for sample.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export SDL_VIDEODRIVER=dummy XDG_DATA_HOME=$work/data

# The first half second from the first sample that is not 0.
opening() { od -An -v -td2 -w2 "$@" | awk '(n || $1 != 0) && n++ < 11025'; }

"$1" --headless --verify --frames 120 --wav "mix é.wav"
header=$(od -An -v -tx1 -N44 "mix é.wav" | tr -d ' \n')
[[ $header == 52494646ac58010057415645666d742010000000010001002256000044ac0000020010006461746188580100 ]]
(($(wc -c <"mix é.wav") == 44 + 2 * 2 * 22050))
opening -j44 "mix é.wav" >recorded
(($(wc -l <recorded) == 11025))

SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=device.raw SDL_DISKAUDIODELAY=2 "$1" --frames 120
opening device.raw | cmp - recorded

SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=muted.raw "$1" --frames 5 --mute
[[ ! -e muted.raw && ! -e data ]]

SDL_AUDIODRIVER=absent "$1" --frames 5 2>log
grep 'no sound device' log

if "$1" --headless --wav no/such.wav 2>log; then exit 1; fi
grep 'cannot write no/such.wav' log
