#!/usr/bin/env bash
# Runs a program that was linked with bare.ld on an emulated CPU with AVX-512, and shows its output.
#
#   bochs.sh PROGRAM
set -euo pipefail

[[ $# -eq 1 && -f $1 ]] || { echo "usage: bochs.sh PROGRAM" >&2; exit 2; }
command -v bochs-bin >/dev/null || { echo "error: Bochs is missing: run ctest/setup.sh bochs" >&2; exit 2; }
configuration=$(cd "$(dirname "$0")" && pwd)/bochsrc
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

objcopy -O binary "$1" "$work/disk.img"
cd "$work"
truncate --size=$((80 * 16 * 63 * 512)) disk.img
# Debian's build starts in its debugger. It exits with 1 however the machine stops.
printf 'continue\nquit\n' >commands
TERM=xterm timeout 1200 bochs-bin -q -f "$configuration" -rc commands </dev/null 2>/dev/null || true
grep -q 'Shutdown port' bochs.log || { tail -n 5 bochs.log >&2; exit 1; }
